// Seeds for the requests that need randomness.

/** Returns a random seed that is short enough for a user to type again. */
export function randomSeed() {
  return Math.floor(Math.random() * 1_000_000);
}
