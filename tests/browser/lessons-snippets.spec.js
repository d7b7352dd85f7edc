// The Java and the Python beside each excerpt really run, and give the same results.

import { LESSONS } from "../../www/lessons/course.js";
import { expect } from "./support/index.js";
import { read, unescaped } from "./support/lessons.js";
import { needs, run, test, writeFiles } from "./support/release.js";

/** What the snippets take for granted. */
const GIVEN = {
  java: `
    record Rect(double x, double y, double w, double h) {}
    record Circle(double x, double y, double radius) {}
    record Bird(double y, double velocity) {}
    record Flight(int tick, double y, double velocity) {}
    double y = 300, velocity = 4;
    Integer nextFlap(Flight bird) { return bird.velocity < 0 && bird.y > 100 ? 0 : null; }`,
  py: `
from collections import namedtuple
from random import Random
from types import SimpleNamespace as Bird
Rect = namedtuple("Rect", "x y w h")
Circle = namedtuple("Circle", "x y radius")
Flight = namedtuple("Flight", "tick y velocity")
def next_flap(bird): return 0 if bird.velocity < 0 and bird.y > 100 else None`,
};

/** For each lesson: what to do first, some expressions, and their values. */
const USES = {
  loop: {
    java: ["", "ticksToRun(40), ticksToRun(45), ticksToRun(5), ticksToRun(9000)"],
    py: ["", "ticks_to_run(40), ticks_to_run(45), ticks_to_run(5), ticks_to_run(9000)"],
    values: [2, 3, 0, 8],
  },
  gravity: {
    java: ["fly(true, new Tuning()); fly(false, new Tuning());", "y, velocity"],
    py: ["bird = Bird(y=300, velocity=4); fly(bird, True, Tuning()); fly(bird, False, Tuning())", "bird.y, bird.velocity"],
    values: [281.5, -9],
  },
  states: {
    java: ["", 'after("Running", "Pause"), after("Paused", "Pause"), after("Paused", "Resume")'],
    py: ["", 'after("Running", "Pause"), after("Paused", "Pause"), after("Paused", "Resume")'],
    values: ["paused", "paused", "running"],
  },
  collisions: {
    java: [
      "Rect bird = hitBox(new Rect(50, 300, 34, 24), 5), block = new Rect(114, 305, 60, 60);",
      "overlaps(bird, new Rect(60, 318, 60, 99)), overlaps(bird, new Rect(60, 319, 60, 99)), hits(new Circle(200, 400, 43), block), hits(new Circle(200, 400, 44), block)",
    ],
    py: [
      "bird, block = hit_box(Rect(50, 300, 34, 24), 5), Rect(114, 305, 60, 60)",
      "overlaps(bird, Rect(60, 318, 60, 99)), overlaps(bird, Rect(60, 319, 60, 99)), hits(Circle(200, 400, 43), block), hits(Circle(200, 400, 44), block)",
    ],
    values: [true, false, false, true],
  },
  worlds: {
    java: [
      "var dice = new Random(1); int slow = 0, fast = 0; for (int i = 0; i < 99; i++) { slow = Math.max(slow, pitLength(dice, 179)); fast = Math.max(fast, pitLength(dice, 999)); }",
      "slow, fast",
    ],
    py: ["dice = Random(1)", "*(max(pit_length(dice, jump) for _ in range(99)) for jump in (179, 999))"],
    values: [2, 3],
  },
  bot: {
    java: ["", "likesToFlap(new Bird(300, 4), 304), likesToFlap(new Bird(300, 4), 305)"],
    py: ["", "likes_to_flap(Bird(y=300, velocity=4), 304), likes_to_flap(Bird(y=300, velocity=4), 305)"],
    values: [true, false],
  },
  search: {
    java: ["", "survivesFlap(new Flight(0, 300, 4)), survivesFlap(new Flight(0, 50, 4))"],
    py: ["", "survives_flap(Flight(0, 300, 4)), survives_flap(Flight(0, 50, 4))"],
    values: [true, false],
  },
  flock: {
    java: [
      "double[] seen = senses(new Rect(50, 300, 34, 24), 250, 200, 349), parent = {1}; double change = Math.abs(child(parent, 0.1)[0] - 1);",
      "seen[0], seen[1], seen[2], 0 < change && change < 0.1, parent[0]",
    ],
    py: ["parent = [1]; change = abs(child(parent, 0.1)[0] - 1)", "*senses(Rect(50, 300, 34, 24), 250, 200, 349), 0 < change < 0.1, parent[0]"],
    values: [0.5, 0.2, 0.05, true, 1],
  },
  enemy: {
    java: ['Enemy a = new Enemy(kinds.get("fighter")), b = new Enemy(kinds.get("fighter")); a.health -= 10;', "a.health, b.health, a.kind == b.kind"],
    py: ['a, b = Enemy(KINDS["fighter"]), Enemy(KINDS["fighter"]); a.health -= 10', "a.health, b.health, a.kind is b.kind"],
    values: [40, 50, true],
  },
};

function snippetsOf(lesson, language) {
  const page = read(`www/lessons/${lesson}.html`);
  const snippets = [...page.matchAll(new RegExp(`<pre data-language="${language}"><code>(.*?)</code>`, "gs"))];
  expect(snippets, `${lesson} has one for each excerpt`).toHaveLength(page.match(/data-part="\w+-source"/g).length);
  return snippets.map(([, code]) => unescaped(code)).join("\n\n");
}

/** Python prints True and 1 where Java prints true and 1.0. */
const valuesIn = (line) => line.trim().toLowerCase().split(" ").map((word) => (/^[-\d]|true|false/.test(word) ? JSON.parse(word) : word));

test("the Java runs", async ({ folder }) => {
  needs("javac");
  const classes = LESSONS.map((lesson) => `class Lesson_${lesson} { ${GIVEN.java}
    ${snippetsOf(lesson, "java")}
    Object[] use() { ${USES[lesson].java[0]} return new Object[] {${USES[lesson].java[1]}}; }
  }`);
  const prints = LESSONS.map((lesson) => `for (Object value : new Lesson_${lesson}().use()) System.out.print(value + " "); System.out.println();`);
  await writeFiles(folder, { "Main.java": `import java.util.*; class Main { public static void main(String[] args) { ${prints.join("\n")} } } ${classes.join("\n")}` });
  const lines = (await run(folder, ["java", "Main.java"])).trim().split("\n");
  expect(lines.map(valuesIn)).toEqual(LESSONS.map((lesson) => USES[lesson].values));
});

test("the Python runs", async ({ folder }) => {
  needs("python3");
  for (const lesson of LESSONS) {
    const { py: [first, expressions], values } = USES[lesson];
    await writeFiles(folder, { "lesson.py": [GIVEN.py, snippetsOf(lesson, "py"), first, `print(${expressions})`].join("\n") });
    expect(valuesIn(await run(folder, ["python3", "lesson.py"])), lesson).toEqual(values);
  }
});
