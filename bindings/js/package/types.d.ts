/** A row and a column, counted from 0 at the top left. */
export type Place = [row: number, column: number];

/** Rows of tiles in which 0 is an empty cell, or a text in any form that the program reads. */
export type Grid = string | readonly ArrayLike<number | string | null>[];

export interface CrushOptions {
  /** The shortest run that goes. The default is 3. */
  minRun?: number;
}

export interface Settled {
  /** Numbers if the grid had only numbers, and else its own names. */
  grid: (number | string)[][];
  rounds: number;
  crushed: number;
  /** What the reader set aside or guessed, if anything. */
  notes?: string[];
}

export interface Round {
  crushed: Place[];
  /** All at once, after the crushed tiles have gone. */
  falls: [from: Place, to: Place][];
}

export interface Limits {
  /** In seconds. */
  timeLimit?: number;
  /** In MiB, up to 1,024. The default is 256. */
  memoryLimit?: number;
}

export interface Answer<Step> {
  /** The fewest moves, -1 if none win, or null if a limit stopped the search. */
  min: number | null;
  proven: boolean;
  /** The best that were found. */
  moves: Step[];
  /** These three are there if it is not proven. */
  lower?: number;
  upper?: number | null;
  limit?: "time" | "memory";
}

export interface Insertion {
  ball: string;
  /** The index that the ball takes, on the board as it stands before the move. */
  at: number;
}

/** `ROW,COLUMN-ROW,COLUMN`, such as `"2,0-3,0"`. */
export type Move = string;

/** A whole number from 0, and a bigint if it is past 2^53. */
export type Seed = number | bigint;

export type Bot = "random" | "greedy" | "search";

export interface Example {
  id: string;
  summary: string;
  /** Its level file. */
  text: string;
}

/** A text with a row to a line, a list of rows, or a list of lists of cells. */
export type Layer = string | readonly (string | readonly (string | number)[])[];

export interface LevelFile {
  version?: 1;
  name?: string;
  colours?: number;
  colors?: number;
  weights?: Record<string, number>;
  moves?: number;
  refill?: "random" | "none";
  specials?: boolean;
  swaps?: "matching" | "sideways";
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
  };
}

export interface State {
  /** These four are rows in the level file's signs. */
  board: string[];
  power: string[];
  jelly: string[];
  locks: string[];
  score: number;
  moves_made: number;
  /** Null if the level has no limit. */
  moves_left: number | null;
  /** What is left of each. */
  goals: {
    jelly?: number;
    collect?: Record<string, number>;
    score?: number;
    ingredients?: number;
    clear?: number;
  };
  status: "playing" | "won" | "lost";
  loss?: "out_of_moves" | "stuck" | "endless";
  legal: Move[];
  /** Rounded if it is past 2^53. A saved game has it exactly. */
  seed: number;
}

/** Applied in order to the board before a move, these give the board after it. Later releases may add kinds. */
export type GameEvent =
  | { event: "swap"; cells: [Place, Place] }
  | { event: "round"; number: number }
  | { event: "match"; colour: string; cells: Place[] }
  | { event: "blast"; at: Place; power: string; cells: Place[] }
  | { event: "clear" | "jelly" | "crack" | "unlock" | "collect"; cells: Place[] }
  | { event: "special"; at: Place; content: string; power: string }
  | { event: "score"; points: number }
  | { event: "fall" | "shuffle"; paths: [from: Place, to: Place][] }
  | { event: "enter"; pieces: [at: Place, sign: string][] }
  | { event: "spread"; at: Place };

export interface Hint {
  move: Move;
  /** A sentence that says how good it is known to be. */
  text: string;
}

export interface Finding {
  severity: "error" | "warning" | "note";
  code: string;
  message: string;
  cells: Place[];
}

export interface PlaytestOptions {
  /** The default is 1,000. */
  games?: number;
  /** The default is greedy. */
  bot?: Bot;
  seed?: Seed;
  /** The default is twice the level's limit, or 200. */
  maxMoves?: number;
}

export type Quantiles = Record<"min" | "p10" | "p25" | "p50" | "p75" | "p90" | "max", number>;

export interface Report {
  name: string;
  bot: Bot;
  seed: number;
  games: number;
  wins: number;
  win_rate: number;
  /** At 95%. */
  interval: [low: number, high: number];
  limit: number;
  max_moves: number;
  moves_played: number;
  /** Item n is the rate with n moves allowed. */
  win_rate_by_limit: number[];
  scores: Quantiles | null;
  winning_scores: Quantiles | null;
  failed_goals: { goal: string; colour?: string; games: number; left: Quantiles }[];
  losses: Record<string, number>;
  shuffles: number;
  shuffled_games: number;
  leftovers: Record<string, number[][]>;
  lost_game: { seed: number; moves: Move[] } | null;
}
