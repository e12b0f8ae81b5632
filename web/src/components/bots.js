// The names of the bots that can play a level, from the weakest to the strongest.

export const BOTS = ["random", "greedy", "search"];
