export type BotLanguage = "javascript" | "python";

/** Why a bot could not go on. Each kind has its words under `fault.KIND` in pages/code.json. */
export interface Fault {
  kind: string;
  detail?: string;
  /** In the student's own code, from 1. */
  line?: number;
}

/** What the closed worker answers to any message. */
export interface Reply {
  buttons?: string[];
  printed?: string;
  fault?: Fault;
}

/** What a bot plays, apart from the seed. */
export interface Course {
  game: string;
  preset: string;
  rules?: string;
  mod: string;
  ticks: number;
  /** Whether the bot is kept from the seed and the checksum, and has a limit of time for each run. */
  isGraded: boolean;
}

export interface Result {
  seed: number;
  score: number;
  ticks: number;
  ending: "lost" | "won" | "lasted" | "failed";
  replay: string;
  /** The last lines of words that were printed. */
  prints: { tick: number; text: string }[];
  fault?: Fault;
}

/** libraries/bot-files.json, which scripts/write-libraries.js makes. */
export interface BotFiles {
  starters: Record<string, Record<BotLanguage | "java", string>>;
  worker: string;
  pythonRunner: string;
}
