// Play it with Java 11 or later:  stepcade run planes --agent Bot.java --open

import java.util.*;

public class Bot {
    // This is called before every tick. It returns the buttons to hold down.
    static List<String> bot(State state) {
        Player craft = state.player;
        double middle = craft.x + craft.w / 2;
        List<String> buttons = new ArrayList<>(List.of("primary"));

        // Only enemies have health. y grows downward, so a smaller y is further ahead.
        Entity target = null;
        for (Entity thing : state.entities) {
            boolean isEnemyAhead = thing.health > 0 && thing.y < craft.y - 150;
            if (isEnemyAhead && (target == null || thing.y > target.y)) {
                target = thing;
            }
        }
        if (target == null) {
            return buttons;
        }

        // It flies under the lowest enemy, and never looks at a bullet. Can you do better?
        Stepcade.markBox(target.x, target.y, target.w, target.h, "red");
        double distance = target.x + target.w / 2 - middle;
        if (distance < -8) {
            buttons.add("left");
        } else if (distance > 8) {
            buttons.add("right");
        } else {
            System.out.println("under a " + target.kind);
        }
        return buttons;
    }

    public static void main(String[] arguments) throws Exception {
        Stepcade.play(Bot::bot);
    }
}

class Player extends Thing {
    int health, bombs, power, multiplier, stage, hot;
    double charge;
    boolean shield;
}

// A field that an entity does not have is 0 or false.
class Entity extends Thing {
    String kind;
    double health;
    int fuse, wait;
}
