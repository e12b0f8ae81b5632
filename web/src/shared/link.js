// The page's state in its address, after `#`, so that a link brings it back and no server sees it.

export const VERSION = "1";

/** A page that a notebook holds in a frame has no address of its own. */
export const HAS_ADDRESS = location.protocol !== "about:";

/** Browsers refuse to change the address many times a second. */
const REST = 300;

/** @type {string | null} */
let waiting = null;
let timer = 0;

/** @typedef {Record<string, string | number | null | undefined>} Fields */

/** @returns {Record<string, string | undefined>} */
export function readLink() {
  return Object.fromEntries(new URLSearchParams((waiting ?? location.hash).slice(1)));
}

/** @param {Fields} fields */
export function linkTo(fields) {
  const given = Object.entries({ v: VERSION, ...fields }).filter(([, value]) => value != null);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** @param {Fields} fields Those that change. Null removes one. */
export function updateLink(fields) {
  waiting = linkTo({ ...readLink(), ...fields });
  if (!timer) rest();
}

/** @param {Fields} fields All of them, for a new entry in the history. */
export function pushLink(fields) {
  if (linkTo(fields) !== currentLink().hash) history.pushState(null, "", linkTo(fields));
}

export function currentLink() {
  if (waiting && HAS_ADDRESS) history.replaceState(null, "", waiting);
  waiting = null;
  return location;
}

function rest() {
  timer = waiting ? setTimeout(rest, REST) : 0;
  currentLink();
}

// What waits to be written belongs to the address that was just left.
addEventListener("popstate", () => (waiting = null));
