// Play it with Java 11 or later:  stepcade run flappy --agent Bot.java --open

import java.util.*;

public class Bot {
    // This is called before every tick. It returns the buttons to hold down.
    static List<String> bot(State state) {
        Player bird = state.player;

        // The pipes come in pairs from left to right: the upper one, then the lower one.
        List<Entity> ahead = new ArrayList<>();
        for (Entity thing : state.entities) {
            if (thing.kind.equals("pipe") && thing.x + thing.w > bird.x) {
                ahead.add(thing);
            }
        }

        // y grows downward. The bird should stay above this line.
        double floor = 330;
        if (!ahead.isEmpty()) {
            Entity upper = ahead.get(0), lower = ahead.get(1);
            floor = (upper.h + lower.y) / 2;
        }
        Stepcade.markLine(0, floor, 420, floor, "yellow");

        // It flaps in the middle of the gap, and a flap lifts it a long way. Can you do better?
        if (bird.y + bird.h > floor && bird.vy > 0) {
            System.out.println("flap at y = " + Math.round(bird.y));
            // Only "primary" flaps. "up" and the other arrows do nothing, except in the preset remix.
            return List.of("primary");
        }
        return List.of();
    }

    public static void main(String[] arguments) throws Exception {
        Stepcade.play(Bot::bot);
    }
}

class Player extends Thing {
    int passed;
}

// A field that an entity does not have is 0 or false.
class Entity extends Thing {
    String kind;
    double swing, bite, shift, wind;
    boolean springy;
    int points;
}
