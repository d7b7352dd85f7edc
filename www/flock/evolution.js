// Learning by evolution: a flock flies, and those who got furthest become the parents of the next.

import { changed, newNetwork, think } from "./network.js";

/** @typedef {import("./network.js").Network} Network */
/** @typedef {{ticks: number, score: number, flaps: number, miss: number}} Flight `miss` is how far from the gap's middle it crashed. */

export const BIRDS = 200;
const PARENTS = 20;
/** So many of the best fly again as they are, so that what was learnt is not lost. */
const KEPT = 5;
/** A bird thinks on every fourth tick. One that could flap on every tick would mostly shoot up and out. */
export const TICKS_A_THOUGHT = 4;

export class Evolution {
  /** How far a child's weights stray from its parent's. */
  mutation = 0.15;
  /**
   * How good a flight was. Many birds hit the same pipe on the same tick; of those, the nearer to the gap is the better.
   * @type {(flight: Flight) => number}
   */
  fitnessOf = ({ ticks, miss }) => ticks - miss;
  /** @type {number[]} The places in the observation that the birds cannot sense. They get 0 there. */
  blindTo = [];
  /** A generation ends after two minutes, or a perfect bird would fly for ever. */
  longestFlight = 7200;
  /** @type {{best: number, mean: number, champion: number}[]} The scores of each generation that has ended. */
  history = [];
  /** @type {Network[]} The best of the last generation come first, so the first is the champion. */
  networks;
  /** @type {number[]} The birds that still fly. */
  flying = [];
  /** @type {number[]} How well each bird did, once its flight has ended. */
  #fitness = [];
  /** @type {number[]} How often each bird has flapped. */
  #flaps = [];
  #tick = 0;
  #flock;
  #seed;

  /**
   * @param {import("../core/stepcade.js").Flock} flock The game, with a run for each bird.
   * @param {number} seed The same seed gives the same evolution.
   */
  constructor(flock, seed) {
    this.#flock = flock;
    this.#seed = seed;
    this.networks = Array.from({ length: BIRDS }, () => newNetwork(() => rounded(this.#stray())));
    this.#takeOff();
  }

  /** Plays one tick of every bird that still flies. Says whether that has ended the generation. */
  tick() {
    const thinks = this.#tick % TICKS_A_THOUGHT === 0;
    this.#tick += 1;
    this.flying = this.flying.filter((bird) => {
      const flaps = thinks && this.#wantsToFlap(bird);
      if (flaps) this.#flaps[bird] += 1;
      const fliesOn = this.#flock.tick(bird, flaps);
      if (!fliesOn || this.#tick === this.longestFlight) this.#fitness[bird] = this.fitnessOf(this.#flightOf(bird, fliesOn));
      return fliesOn;
    });
    const hasEnded = this.flying.length === 0 || this.#tick === this.longestFlight;
    if (hasEnded) this.#breed();
    return hasEnded;
  }

  /** @param {number} bird */
  #wantsToFlap(bird) {
    const observation = this.#flock.observe(bird);
    for (const index of this.blindTo) observation[index] = 0;
    return think(this.networks[bird], observation).output > 0;
  }

  /**
   * @param {number} bird
   * @param {boolean} hasSurvived
   * @returns {Flight}
   */
  #flightOf(bird, hasSurvived) {
    const [roomAbove, roomBelow] = this.#flock.observe(bird).slice(4, 6);
    const miss = hasSurvived ? 0 : Math.abs(roomAbove - roomBelow);
    return { ticks: this.#tick, score: this.#flock.score(bird), flaps: this.#flaps[bird], miss };
  }

  #breed() {
    const scores = this.networks.map((_, bird) => this.#flock.score(bird));
    this.history.push({ best: Math.max(...scores), mean: scores.reduce((sum, score) => sum + score) / BIRDS, champion: scores[0] });

    const ranked = [...this.networks.keys()].sort((a, b) => this.#fitness[b] - this.#fitness[a]);
    const parents = ranked.slice(0, PARENTS).map((bird) => this.networks[bird]);
    const child = () => changed(parents[Math.floor(this.#chance() * PARENTS)], (weight) => rounded(weight + this.#stray() * this.mutation));
    this.networks = [...parents.slice(0, KEPT), ...Array.from({ length: BIRDS - KEPT }, child)];
    this.#takeOff();
  }

  /** Each generation has a new course, so that no bird can get by with learning one by heart. */
  #takeOff() {
    this.#flock.start(this.#chance() * 2 ** 32, BIRDS);
    this.flying = [...this.networks.keys()];
    this.#flaps = this.networks.map(() => 0);
    this.#tick = 0;
  }

  /** From 0 up to 1. */
  #chance() {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) >>> 0;
    return this.#seed / 2 ** 32;
  }

  /** From -1 to 1, and mostly near 0. */
  #stray() {
    return this.#chance() - this.#chance();
  }
}

/**
 * Short weights keep the champion's file readable.
 * @param {number} weight
 */
function rounded(weight) {
  return Math.round(weight * 1000) / 1000;
}
