// The types of arguments, which accept several forms and so have no single Rust type. `Settled` is here too, because
// its JSON is written directly. The other results are in generated/results.d.ts.

/** Rows of tiles in which 0 is an empty cell, or a string in any form that the program reads. */
export type Grid = string | readonly ArrayLike<number | string | null>[];

export interface CrushOptions {
  /** The shortest run that is crushed. The default is 3. */
  minRun?: number;
}

export interface Settled {
  /** Numbers if the grid had only numbers. Otherwise the names of its tiles. */
  grid: (number | string)[][];
  rounds: number;
  crushed: number;
  /** What the reader skipped or guessed, if anything. */
  notes?: string[];
}

export interface Limits {
  /** In seconds. */
  timeLimit?: number;
  /** In MiB, up to 1,024. The default is 256. */
  memoryLimit?: number;
}

/** A whole number from 0. Above 2^53 it must be a bigint. */
export type Seed = number | bigint;

/** A string with one row per line, a list of rows, or a list of lists of cells. */
export type Layer = string | readonly (string | readonly (string | number)[])[];

export interface LevelFile {
  version?: 1 | 2;
  name?: string;
  colours?: number;
  colors?: number;
  weights?: Record<string, number>;
  moves?: number;
  refill?: "random" | "none";
  specials?: boolean;
  swaps?: "matching" | "sideways" | "slide" | "tap";
  board: Layer;
  power?: Layer;
  jelly?: Layer;
  locks?: Layer;
  goals?: {
    jelly?: boolean;
    collect?: Record<string, number>;
    score?: number;
    ingredients?: number;
    clear?: boolean;
    make?: Record<string, number>;
  };
}

/** Version 2 also has the keys of a rules file, a layer for each floor and cover, and a goal for each thing. */
export interface LevelFileWithRules extends Omit<LevelFile, "goals"> {
  version: 2;
  /** The name of a shipped rule set, or the keys of a rules file. */
  rules?: string | Record<string, unknown>;
  stars?: readonly number[];
  goals?: Record<string, number | boolean | "all" | Record<string, number>>;
  [key: string]: unknown;
}

export interface LevelOptions {
  /** The name of a shipped rule set, or the text of a rules file. It replaces the rules that the level names. */
  rules?: string;
}

export interface PlaytestOptions {
  /** The default is 1,000. */
  games?: number;
  /** The default is greedy. */
  bot?: Bot;
  /** From 0 to 1. It chooses the casual bot. */
  skill?: number;
  seed?: Seed;
  /** The default is twice the level's limit, or 200. */
  maxMoves?: number;
}
