// Shows a flock of flock.html as it evolves: the birds, a line of figures, and the chart of the generations.

import { BIRDS, Evolution } from "../flock/evolution.js";
import { drawChart } from "../flock/figures.js";
import { Pace } from "../flock/pace.js";
import { core, fill, loadText } from "../language.js";
import { find } from "./dom.js";

export class Aviary {
  /** @type {Evolution} */
  evolution;

  /**
   * @param {HTMLElement} box It has the part "aviary" of the lesson's page.
   * @param {import("./words.js").Words} words
   * @param {string} language
   */
  static async open(box, words, language) {
    const [{ Flock }, text] = await Promise.all([core(), loadText(language, "flock")]);
    const flock = new Flock({ game: "flappy", preset: "classic", lang: language }, find(box, ".stage"));
    return new Aviary(box, words, flock, (key, ...values) => fill(text[key], ...values));
  }

  /**
   * @param {HTMLElement} box
   * @param {import("./words.js").Words} words
   * @param {import("../core/stepcade.js").Flock} flock
   * @param {import("../page-text.js").say} sayOfFlock
   */
  constructor(box, words, flock, sayOfFlock) {
    this.box = box;
    this.words = words;
    this.flock = flock;
    this.sayOfFlock = sayOfFlock;
    this.evolution = this.hatch(1);
    new ResizeObserver(() => {
      flock.refit();
      this.#draw(0);
    }).observe(find(box, ".stage"));
  }

  /**
   * Begins again with birds that know nothing.
   * @param {number} seed
   */
  hatch(seed) {
    this.evolution = new Evolution(this.flock, seed);
    this.#draw(0);
    this.#drawChart();
    return this.evolution;
  }

  /**
   * @param {() => number} speed 1 is real time.
   * @param {() => boolean} isDone It is asked before every tick, so the result does not depend on the frames.
   */
  async fly(speed, isDone) {
    const pace = new Pace();
    while (!isDone()) {
      pace.advance(await new Promise(requestAnimationFrame), speed(), () => {
        if (!isDone() && this.evolution.tick()) this.#drawChart();
      });
      this.#draw(pace.due);
    }
  }

  /** @param {number} blend */
  #draw(blend) {
    const { flying, history } = this.evolution;
    this.flock.draw(flying[0], blend);
    find(this.box, ".tally").textContent = this.words.say("tally", { generation: history.length + 1, flying: flying.length, birds: BIRDS });
  }

  #drawChart() {
    drawChart(find(this.box, ".plot"), this.evolution.history, this.sayOfFlock);
  }
}
