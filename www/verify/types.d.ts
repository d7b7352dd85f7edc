import type { BotLanguage, Course } from "../code/types.js";
import type { Terms } from "../pack/terms.js";

/** `file` is text if it says why there is none. */
export interface HandIn {
  path: string[];
  file: File | string;
}

/** The form's words. The game, preset, seed and assists are for checking without an assignment. */
export interface Asked {
  lang: string;
  game?: string;
  preset?: string;
  seed?: string;
  allowAssists?: boolean;
  configName?: string;
  rosterName?: string;
}

export interface Job {
  asked: Asked;
  /** An assignment or its link, or else a tuning file. */
  config?: File;
  roster?: File;
  /** The one to fill in Canvas's gradebook. */
  column?: string;
  handIns: HandIn[];
}

/** Of one file. */
export interface Verdict {
  /** In the order of the CSV's columns. */
  cells: string[];
  replay?: string;
}

export interface Task {
  terms: Terms & { game: string; fullMarks: number };
  course: Omit<Course, "isGraded">;
}

export interface Program {
  language: BotLanguage;
  code: string;
}

export interface ProgramRun {
  replay: string;
  fault?: string;
}

export interface Play {
  /** With no name in it. */
  replay: string;
  seed: number;
  score: number;
  ticks: number;
  /** How far to the right the player got, in widths of the field. */
  screens: number;
  ending: "lost" | "won" | "lasted";
}

export interface Mark {
  id: string;
  name: string;
  /** There is none if nothing counts. */
  score?: number;
  /** There is none if the program is in a language that the page cannot run. */
  grade?: number;
  hasPassed: boolean;
  file: string;
  /** Places among the marks. */
  sameAs: number[];
  problem: string;
  notes: string[];
  /** Of a program. */
  source?: string;
  /** The run that counts, or a program's run on each seed. */
  plays: Play[];
}

export interface Gradebook {
  marks: Mark[];
  csv: string;
  /** How many have handed in who are not on the roster. */
  unlisted: number;
  /** If the roster is a platform's. It has either `csv` or `problem`. */
  sheet?: { platform: string; columns: string[]; column: string; csv?: string; problem?: string };
}

/** What the worker tells the page. It waits for the runs of `programs`, which has a list for each student. */
export type Report =
  | { refusal: string }
  | { failure: string }
  | { task: Task | undefined }
  | { done: number; total: number; verdict?: Verdict }
  | { csv: string; total: number }
  | { programs: Program[][] }
  | { gradebook: Gradebook };
