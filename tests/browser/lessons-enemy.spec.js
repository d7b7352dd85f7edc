// The lesson in which the student declares an enemy.

import { stateOf } from "./support/game.js";
import { expect, test } from "./support/index.js";
import { answer, expectAccessibleAndUnclipped, feedback, fields, hostStrictly, openLesson, PHONE, type } from "./support/lessons.js";

const RIGHT = `enemy.wasp.like = dart
enemy.wasp.health = 30
enemy.wasp.guns = sting
gun.sting.bullets = 5
wave.swarm.stage = 1
wave.swarm.at = 2
wave.swarm.enemy = wasp
wave.swarm.count = 4
wave.swarm.motion = all(down(2), sway(80, 150))
`;
/** Of two lines with one key, the last holds. */
const changed = (...lines) => RIGHT + lines.join("\n");

test.beforeEach(({ site }) => hostStrictly(site));

test("each wrong wasp is told what the game saw", async ({ page }) => {
  await openLesson(page, "enemy");
  await answer(page, [], "few");
  for (const [mod, verdict, words] of [
    ["", "nameless", /wasp/],
    [changed("enemy.wasp.helth = 5"), "fault", /line 10.*enemy\.wasp\.health/],
    [changed("enemy.wasp.guns = <img src=x>"), "fault", /<img/],
    [changed("cannon_damage = 12"), "tuned", /cannon_damage/],
    [changed("wave.swarm.enemy = dart"), "absent", /wave/],
    [changed("wave.swarm.motion = sway(80, 150)"), "absent", /bring it down/],
    [changed("wave.swarm.gap = 300"), "few", /was 2/],
    [changed("wave.swarm.motion = down(2)"), "straight", /sway/],
    [changed("wave.swarm.motion = line(1, 2)", "wave.swarm.x = 0.2", "wave.swarm.twins = true"), "straight", /sway/],
    [changed("enemy.wasp.health = 20"), "weak", /shot 2/],
    [changed("enemy.wasp.health = 31"), "tough", /4 shots/],
    [changed("enemy.wasp.health = 9000"), "unharmed", /12 shots/],
    [changed("enemy.wasp.guns = none"), "unarmed", /enemy\.wasp\.guns/],
    [changed("gun.sting.bullets = 1", "gun.sting.volleys = 5"), "volley", /: 1\./],
  ]) {
    await answer(page, [mod], verdict);
    await expect(feedback(page)).toContainText(words);
  }
});

test("any wasp that does what the task asks is right, however it is written", async ({ page }) => {
  await openLesson(page, "enemy");
  for (const mod of [
    RIGHT,
    RIGHT.toUpperCase(),
    changed("enemy.wasp.health = 21", "wave.swarm.motion = snake", "wave.swarm.count = 40"),
    changed("enemy.wasp.health = 15", "enemy.wasp.armour = 0.5"),
    changed("wave.swarm.count = 2", "wave.swarm.twins = true", "wave.swarm.x = 0.25"),
    changed("wave.swarm.motion = all(down(1), clockwise(60, 0, 90))", "gun.sting.ring = true", "gun.sting.volleys = 3"),
    changed("wave.swarm.motion = then(line(2, 2), 60, line(-2, 2))", "wave.swarm.gap = 0", "wave.swarm.step = 0.1"),
    changed("gun.sting.bullets = 2", "gun.barb.bullets = 3", "enemy.wasp.guns = sting, barb"),
    changed("wave.swarm.count = 3", "wave.more.like = swarm", "wave.more.at = 3"),
  ]) {
    await answer(page, [mod], "right");
  }
});

test.describe("on a phone, in Chinese", () => {
  test.use(PHONE);

  test("a fault is in Chinese, and a right swarm stands ready in the game", async ({ page }) => {
    await openLesson(page, "enemy", "zh-CN");
    await answer(page, [changed("enemy.wasp.health = 很多")], "fault");
    await expect(feedback(page)).toContainText("第 10 行");
    await answer(page, [RIGHT], "right");
    const { entities } = await stateOf(page.locator(".exercise stepcade-game"));
    expect(entities.filter(({ kind }) => kind === "wasp")).toHaveLength(4);
    await expectAccessibleAndUnclipped(page);
  });
});

test("the answer goes on to the workshop", async ({ page, context, site }) => {
  site.headers = {};
  await openLesson(page, "enemy");
  await type(page, [RIGHT]);
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Open in the workshop" }).click();
  await expect((await opened).locator("#form h2")).toContainText("wasp");
  await expect(fields(page)).toHaveValue(RIGHT);
});

test("the lab plays its mod with the keys, names the line of a fault, and keeps its text", async ({ page }) => {
  await openLesson(page, "enemy");
  const [area, game, play] = [page.locator(".lab > form textarea"), page.locator(".lab stepcade-game"), page.getByRole("button", { name: "Play this mod" })];
  const mod = await area.inputValue();
  await area.fill(mod.replace("health", "helth"));
  await play.click();
  await expect(page.locator(".lab > form .note")).toContainText(/line 3.*enemy\.brute\.health/);

  await area.fill(mod.replace("80", "70"));
  await play.click();
  await expect.poll(async () => (await stateOf(game)).entities.find(({ kind }) => kind === "brute")?.health).toBe(70);
  await page.keyboard.down("Space");
  await expect.poll(async () => (await stateOf(game)).score).toBeGreaterThan(0);
  await page.reload();
  await expect(area).toHaveValue(/health = 70/);
});
