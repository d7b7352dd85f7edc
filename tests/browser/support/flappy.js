// Plays classic Flappy as a person would, with the test's clock.

import { frames, playOut } from "./clock.js";
import { native } from "./index.js";

export const CLASSIC = "game=flappy&preset=classic&seed=7";
export const CLASSIC_ARGUMENTS = ["run", "flappy", "--preset", "classic", "--seed", 7];
/** The bird's velocity after the tick of a flap. */
export const FLAP = -9.5;

export const flapsIn = (states) => new Set(states.filter(({ player }) => player.vy === FLAP).map(({ tick }) => tick)).size;

/** From the ready screen of CLASSIC: presses Space until it has so many points, and falls. Returns the last state. */
export async function playFor(page, game, points = 0) {
  const trace = points ? native([...CLASSIC_ARGUMENTS, "--bot", "--trace", "--ticks", 30 + 120 * points]) : [];
  const flaps = trace.filter(({ score, player }) => score < points && player.vy === FLAP).map(({ tick }) => tick);
  // Only a press leaves the ready screen, so a bot that waits first is followed from a start by script.
  await (points ? game.evaluate((element) => element.start()) : page.keyboard.press("Space"));
  let played = 0;
  for (const tick of flaps) {
    await frames(game, tick - 1 - played);
    await page.keyboard.press("Space");
    played = tick - 1;
  }
  return playOut(game);
}

/** Lets the over screen come up, with its buttons. */
export const awaitRetry = (game) => frames(game, 36);

/** Plays any course of Flappy by its key until it has so many points, falls, and waits for the result's buttons. */
export async function playAsPerson(game, points, code = "Space") {
  await game.evaluate((element, [wanted, key]) => {
    const stage = element.shadowRoot.querySelector(".stage");
    for (let count = 0; element.state.score < wanted && element.state.phase !== "over" && count < 5000; count++) {
      const { player, entities, phase } = element.state;
      const lower = entities.find(({ kind, x, y, w }) => kind === "pipe" && y > 0 && x + w > player.x);
      if (phase === "ready" || player.y + player.h + player.vy > (lower?.y ?? 400) - 12) {
        for (const type of ["keydown", "keyup"]) stage.dispatchEvent(new KeyboardEvent(type, { code: key, bubbles: true, composed: true }));
      }
      window.display.frame();
    }
  }, [points, code]);
  const last = await playOut(game);
  await awaitRetry(game);
  return last;
}
