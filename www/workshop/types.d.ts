// What the core tells the workshop. src/web/pages/workshop.rs makes these.

/** A game's tables, as its `table!` and `choices!` declare them. */
export interface Schema {
  tables: Table[];
  /** Each set of choices, such as "Motion". */
  choices: Record<string, Call[]>;
  /** The tuning keys to show first. */
  featured: string[];
  /** The built-in content, as a mod. */
  builtIn: string;
}

export interface Table {
  name: string;
  description: string;
  isNumbered: boolean;
  /** Rows that cannot be removed. */
  needed: string[];
  columns: Column[];
}

/** One of a field's choices, such as `sway(swing, period)`. */
export interface Call {
  name: string;
  description: string;
  columns: Column[];
}

export interface Column {
  name: string;
  description: string;
  /** Without one, every row must give a value. */
  default?: string;
  unit: string;
  form: Form;
}

export type NumberForm = { kind: "real" | "whole"; min: number; max: number };
export type PictureForm = { kind: "picture"; pictures: Picture[] };
export type SoundForm = { kind: "sound"; names: string[] };
export type RowForm = { kind: "row"; table: string };
/** The names of the rows of `table` are choices too. */
export type ChoiceForm = { kind: "choice"; set: string; table?: string };
export type ListForm = { kind: "list"; of: Form; least: number };

/** What a field may hold. */
export type Form =
  | NumberForm
  | PictureForm
  | SoundForm
  | RowForm
  | ChoiceForm
  | ListForm
  | { kind: "switch" | "words" | "color" }
  | { kind: "pair" | "optional"; of: Form };

/** The size is that of one frame. */
export interface Picture {
  name: string;
  svg: string;
  width: number;
  height: number;
}

export interface Row {
  name: string;
  isBuiltIn: boolean;
  /** Every field, as a mod would write it. */
  values: Record<string, string>;
}

export interface Fault {
  /** It is 0 for a fault of the whole file. */
  line: number;
  cause: string;
  /** The line and the cause. */
  message: string;
}

/** With any faults, there are no numbers and no rows. */
export interface Reading {
  faults: Fault[];
  numbers: Record<string, number>;
  rows: Record<string, Row[]>;
}

/** A number, a name, `name(…)` or `(…)`. */
export interface Term {
  word: string;
  inner?: Term[];
}

/** A row, and the field of it that was last in use. */
export interface Place {
  table: string;
  row: string;
  field?: string;
}

/** The part of a form that edits one value. When that changes, an `input` event bubbles from its element. */
export interface Control {
  element: HTMLElement;
  /** The value, as a mod writes it. */
  read(): string;
}
