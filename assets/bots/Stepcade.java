
// x and y are the top left corner, w and h the size, and vx and vy the velocity in pixels a tick.
class Thing {
    double x, y, w, h, vx, vy;
}

class State {
    String game, preset, phase, checksum;
    long seed, score;
    int tick;
    boolean won;
    Player player = new Player();
    List<Entity> entities = new ArrayList<>();
}

// Talks to the game. There is no need to change anything from here on.
class Stepcade {
    private static final java.nio.charset.Charset UTF_8 = java.nio.charset.StandardCharsets.UTF_8;
    private static final Map<Class<?>, Map<String, java.lang.reflect.Field>> FIELDS = new HashMap<>();
    private static final List<String> BUTTONS = List.of("left", "right", "up", "down", "primary", "secondary", "special");
    private static final StringBuilder marks = new StringBuilder();

    // The lab draws these at the present tick. The colours are yellow, red, green, blue and white.
    static void markPoint(double x, double y, String color) {
        mark("point", color, x, y);
    }

    static void markLine(double x1, double y1, double x2, double y2, String color) {
        mark("line", color, x1, y1, x2, y2);
    }

    static void markBox(double x, double y, double w, double h, String color) {
        mark("box", color, x, y, w, h);
    }

    private static void mark(String shape, String color, double... numbers) {
        if (Arrays.stream(numbers).allMatch(Double::isFinite)) {
            marks.append("@").append(shape);
            for (double number : numbers) {
                marks.append(" ").append(Math.round(number * 10) / 10.0);
            }
            marks.append(" ").append(color).append("\n");
        }
    }

    // Reads a line of JSON for each tick, and prints a line of buttons.
    static void play(java.util.function.Function<State, List<String>> bot) throws Exception {
        var states = new java.io.BufferedReader(new java.io.InputStreamReader(System.in, UTF_8));
        var game = System.out;
        // The game listens to System.out. So what the bot prints is caught here, and passed on as a note.
        var printed = new java.io.ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int start, int length) {
                if (size() + length > 60 * 1024) {
                    reset();
                    throw new Error("Too much was printed in one tick. Look for a loop that never ends.");
                }
                super.write(bytes, start, length);
                // The terminal gets it at once, since a bot that is stuck in a loop never returns.
                System.err.print(new String(bytes, start, length, UTF_8));
            }

            @Override
            public void write(int oneByte) {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }
        };
        System.setOut(new java.io.PrintStream(printed, true, UTF_8));

        for (String json = states.readLine(); json != null; json = states.readLine()) {
            String answer = "", mistake = null;
            try {
                State state = new State();
                new Stepcade(json).readObject(state);
                List<String> buttons = bot.apply(state);
                mistake = mistakeIn(buttons);
                if (mistake == null) {
                    answer = String.join(" ", buttons) + "\n";
                } else {
                    System.out.println(mistake);
                }
            } finally {
                String words = printed.toString(UTF_8);
                if (!words.isEmpty() && !words.endsWith("\n")) {
                    System.err.println();
                }
                words.lines().forEach(line -> marks.append("@note ").append(line).append("\n"));
                game.write((marks + answer).getBytes(UTF_8));
                // Without this, the answer could wait in a buffer while the game waits for the answer.
                game.flush();
                printed.reset();
                marks.setLength(0);
            }
            if (mistake != null) {
                System.exit(1);
            }
        }
    }

    // What is wrong with the bot's answer, or null if nothing is.
    private static String mistakeIn(List<String> buttons) {
        if (buttons == null) {
            return "bot returned null, but it must always return a list of buttons, such as List.of(\"primary\") or List.of()";
        }
        for (String word : String.join(" ", buttons).split("[\\s,;]+")) {
            String name = word.toLowerCase(Locale.ROOT);
            // The game itself checks the number of x=120 or y=80.
            boolean isPoint = name.startsWith("x=") || name.startsWith("y=");
            if (!name.isEmpty() && !isPoint && !BUTTONS.contains(name.startsWith("+") ? name.substring(1) : name)) {
                return "\"" + word + "\" is not a button; choose from " + String.join(", ", BUTTONS);
            }
        }
        return null;
    }

    private final String json;
    private int at = 0;

    private Stepcade(String json) {
        this.json = json;
    }

    // Fills in the fields that have the names of the JSON's keys. Keys with no field are skipped.
    private void readObject(Object object) throws Exception {
        while (json.charAt(at++) != '}') {
            String key = readValue();
            at++;
            if (key.equals("player")) {
                readObject(((State) object).player);
            } else if (key.equals("entities")) {
                while (json.charAt(at++) != ']' && json.charAt(at) != ']') {
                    Entity entity = new Entity();
                    readObject(entity);
                    ((State) object).entities.add(entity);
                }
                at += json.charAt(at) == ']' ? 1 : 0;
            } else {
                set(object, key, readValue());
            }
        }
    }

    // A word in quotes, a number, true or false.
    private String readValue() {
        int start = at;
        if (json.charAt(at) == '"') {
            at = json.indexOf('"', start + 1) + 1;
            return json.substring(start + 1, at - 1);
        }
        while (json.charAt(at) != ',' && json.charAt(at) != '}') {
            at++;
        }
        return json.substring(start, at);
    }

    private static void set(Object object, String key, String value) throws Exception {
        var field = FIELDS.computeIfAbsent(object.getClass(), Stepcade::fieldsOf).get(key);
        Class<?> type = field == null ? null : field.getType();
        if (type == double.class) {
            field.setDouble(object, Double.parseDouble(value));
        } else if (type == int.class) {
            field.setInt(object, (int) Double.parseDouble(value));
        } else if (type == long.class) {
            field.setLong(object, Long.parseLong(value));
        } else if (type == boolean.class) {
            field.setBoolean(object, value.equals("1") || value.equals("true"));
        } else if (type == String.class) {
            field.set(object, value);
        }
    }

    // By their keys: the field fullHealth has the key full_health.
    private static Map<String, java.lang.reflect.Field> fieldsOf(Class<?> type) {
        var fields = type == Object.class ? new HashMap<String, java.lang.reflect.Field>() : fieldsOf(type.getSuperclass());
        for (var field : type.getDeclaredFields()) {
            fields.put(field.getName().replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT), field);
        }
        return fields;
    }
}
