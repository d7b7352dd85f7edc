// Play it with Java 11 or later:  stepcade run brawler --agent Bot.java --open

import java.util.*;

public class Bot {
    // This is called before every tick. It returns the buttons to hold down.
    static List<String> bot(State state) {
        Player hero = state.player;
        double feet = hero.y + hero.h;

        // Only enemies have health. It goes for the nearest, and never dodges. Can you do better?
        Entity target = null;
        double distance = 300;
        for (Entity thing : state.entities) {
            if (thing.health > 0 && Math.abs(thing.x - hero.x) < distance) {
                target = thing;
                distance = Math.abs(thing.x - hero.x);
            }
        }
        List<String> buttons = new ArrayList<>();
        int way = 1;
        if (target != null) {
            Stepcade.markBox(target.x, target.y, target.w, target.h, "red");
            way = target.x > hero.x ? 1 : -1;
            if (distance < 70) {
                buttons.add("+secondary");
            }
        }
        buttons.add(way > 0 ? "right" : "left");

        // It jumps where there is no level ground ahead. A jump goes higher while its button is held.
        double ahead = hero.x + hero.w / 2 + way * 30;
        Stepcade.markPoint(ahead, feet, "yellow");
        boolean isLevel = false;
        for (Entity thing : state.entities) {
            if (thing.kind.equals("ground") && thing.y >= feet && thing.x <= ahead && ahead < thing.x + thing.w) {
                isLevel = true;
            }
        }
        if (hero.standing && !isLevel) {
            System.out.println("jump at x = " + Math.round(hero.x));
            buttons.add("+primary");
        } else if (hero.vy < 0) {
            buttons.add("primary");
        }
        return buttons;
    }

    public static void main(String[] arguments) throws Exception {
        Stepcade.play(Bot::bot);
    }
}

class Player extends Thing {
    int health, fullHealth, facing, ammo, coins, power, safety, combo, stage;
    double camera;
    boolean standing, locked;
}

// A field that an entity does not have is 0 or false.
class Entity extends Thing {
    String kind;
    int health, attackIn, facing, price;
    double dash;
    boolean windingUp, attacking, open, guarded, hostile, owned;
}
