// How loud the whole mix is. Each test prints the figures that docs/sound.md gives.

import { openWithClock } from "./support/clock.js";
import { expect, test } from "./support/index.js";
import { record, useRecorder } from "./support/loudness.js";

test.use({ viewport: { width: 320, height: 320 } });

async function listenToTheBot(page, name) {
  await useRecorder(page, 60);
  const game = await openWithClock(page, { game: name, seed: 1 });
  await page.keyboard.press("Enter");
  await game.evaluate((element) => Object.assign(element, { bot: true }).start());
  const { loudness, peak } = await record(page);
  console.log(`${name}: ${loudness.toFixed(1)} LUFS, peak ${peak.toFixed(1)} dBFS`);
  return { loudness, peak };
}

test("the meter reads a full sine of 997 Hz on two speakers as 0 LUFS", async ({ page }) => {
  await useRecorder(page, 1);
  await openWithClock(page);
  const loudness = await page.evaluate(() => {
    const sine = new AudioBuffer({ length: 96_000, sampleRate: 32_000 });
    sine.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.sin((2 * Math.PI * 997 * index) / 32_000)));
    return window.recorder.loudness(sine);
  });
  expect(Math.abs(loudness)).toBeLessThan(0.2);
});

for (const name of ["flappy", "planes", "brawler"]) {
  test(`${name} is about as loud as other things on a phone`, async ({ page }) => {
    const { loudness, peak } = await listenToTheBot(page, name);
    expect(loudness).toBeGreaterThan(-18);
    expect(loudness).toBeLessThan(-12);
    expect(peak).toBeLessThan(-0.5);
  });
}

test("the busiest game does not clip at full volume", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["stepcade.1.settings"] = "name=\nlanguage=\nmuted=false\nmusic=100\neffects=100\ncalm=false\nauto_fire=false";
  });
  expect((await listenToTheBot(page, "planes")).peak).toBeLessThan(0);
});
