// "Try it" for the birds that learn: a flock with a few controls.

import { Aviary } from "../aviary.js";
import { find } from "../dom.js";

/**
 * @param {HTMLElement} lab
 * @param {import("../words.js").Words} words
 */
export function prepareFlockLab(lab, words) {
  const form = /** @type {HTMLFormElement} */ (find(lab, "form"));
  const playButton = find(lab, ".play");
  /** @param {string} name */
  const setting = (name) => Number(new FormData(form).get(name));
  const opening = Aviary.open(lab, words, lab.lang);
  opening.catch((error) => (find(lab, ".tally").textContent = error.message));
  /** @type {AbortController | undefined} It is there while the birds fly. */
  let flight;

  function pause() {
    flight?.abort();
    flight = undefined;
    playButton.textContent = words.say("fly");
  }

  async function play() {
    const { signal } = (flight = new AbortController());
    playButton.textContent = words.say("pause");
    const aviary = await opening;
    aviary.evolution.mutation = setting("mutation");
    await aviary.fly(() => setting("speed"), () => signal.aborted);
  }

  async function hatch() {
    (await opening).hatch(Math.random() * 2 ** 32).mutation = setting("mutation");
  }

  playButton.onclick = () => (flight ? pause() : play().catch(pause));
  find(lab, ".hatch").onclick = () => hatch().catch(pause);
  // One flock has one mutation, so that its chart shows what that does.
  find(lab, ".mutation").oninput = () => hatch().catch(pause);
  new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || pause()).observe(lab);
}
