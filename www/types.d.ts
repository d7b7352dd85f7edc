// The <stepcade-game> element, for TypeScript. `import "stepcade"` defines it. The reference is docs/embedding.md.

export type Button = "left" | "right" | "up" | "down" | "primary" | "secondary" | "special";
/** With a plus, a button is pressed afresh even if it was held. */
export type ButtonInput = Button | `+${Button}` | `${"x" | "y"}=${number}`;
export type Phase = "menu" | "ready" | "running" | "paused" | "over";
/** The languages of this release. */
export type Language = "en" | "zh-CN";

/** `x` and `y` are the top left of a thing's bounds in the world. Games add numbers of their own. */
export interface Thing {
  x: number;
  y: number;
  w: number;
  h: number;
  vx: number;
  vy: number;
  health?: number;
  [detail: string]: unknown;
}

export interface Entity extends Thing {
  kind: string;
}

export interface State {
  game: string;
  preset: string;
  seed: number;
  /** 0 is the start, and 1 the first update. There are 60 in a second. */
  tick: number;
  phase: Phase;
  score: number;
  /** Whether the run has ended in a win. */
  won: boolean;
  checksum: string;
  player: Thing;
  entities: Entity[];
}

/** Gives the buttons to hold on the next tick. */
export type Bot = (state: State) => readonly ButtonInput[];

export interface Tunable {
  name: string;
  min: number;
  max: number;
  unit: string;
  kind: "real" | "whole" | "switch";
  /** Whether it cannot change during a run. */
  fixed: boolean;
  description: Record<Language, string>;
}

export interface GameInfo {
  name: string;
  /** The newest version of its rules, which the presets are of. */
  rules: number;
  title: Record<Language, string>;
  /** The first is the default. */
  presets: { name: string; values: Record<string, number> }[];
  tunables: Tunable[];
}

export interface Setup {
  game: string;
  preset: string;
  /** Every tuning value. */
  values: Record<string, number>;
}

export interface StepcadeEventMap {
  "stepcade:phase": CustomEvent<{ phase: Phase }>;
  "stepcade:score": CustomEvent<{ score: number }>;
  /** `ranked` is true for a person's own run with no tuning, no mod and no assist. */
  "stepcade:over": CustomEvent<{ score: number; ticks: number; replay: string; ranked: boolean; won: boolean }>;
  /** In an assignment with full marks, whenever the score changes and when a run ends. `grade` goes from 0 to 100. */
  "stepcade:grade": CustomEvent<{ score: number; grade: number; counts: boolean }>;
  "stepcade:language": CustomEvent<{ lang: Language }>;
  "stepcade:error": CustomEvent<{ message: string }>;
}

export interface StepcadeGame extends HTMLElement {
  game: string;
  rules: string;
  preset: string;
  seed: string;
  config: string;
  /** The text of a mod. Changing only this keeps a run at its tick. */
  mod: string;
  tuning: string;
  lab: string | null;
  replay: string;
  skin: string;
  home: string;
  /** `off` leaves out the daily, missions, looks, practice and the tutorial. */
  goals: string;
  muted: boolean;
  practice: boolean;

  /** Settled when the element can play. Wait for it before using a method, or `state`, which is null until then. */
  readonly ready: Promise<void>;
  readonly state: State;
  /** What the next run will be played with, after any change in the menus or the lab. */
  readonly setup: Setup;
  /** `true` is the built-in bot. */
  bot: Bot | true | null;

  /** Begins a new run at tick 0. */
  start(options?: { seed?: number; paused?: boolean }): void;
  /** Drops the run, and goes to the menu. */
  quit(): void;
  pause(): void;
  resume(): void;
  /** Pauses, and runs `ticks` ticks at once. `buttons` are pressed on the first and then held. */
  step(ticks?: number, buttons?: readonly ButtonInput[]): State;
  /** Pauses at a recorded tick. Throws if there is none. */
  seek(tick: number): State;
  /** Changes tuning from the next tick on. Throws on a bad key or value, and then changes nothing. */
  tune(values: Record<string, number | boolean>): void;
  exportReplay(): string;
  /** Pauses at tick 0 of the replay. Throws on bad text. */
  loadReplay(text: string): void;
}

export interface StepcadeGameClass {
  new (): StepcadeGame;
  readonly games: Promise<GameInfo[]>;
}

declare global {
  interface HTMLElementTagNameMap {
    "stepcade-game": StepcadeGame;
  }
  // The events bubble, so any element, the document and the window can listen.
  interface GlobalEventHandlersEventMap extends StepcadeEventMap {}
  interface CustomElementRegistry {
    get(name: "stepcade-game"): StepcadeGameClass | undefined;
  }
}
