// Keeps the page's state in the URL fragment (after `#`), so that a link restores the state and no server sees it.
// This state is called the link, and its entries are called fields.

/** The version of the link format, which each link has in its field `v`. */
export const LINK_VERSION = "1";

/** Whether the page has a URL. A page in a notebook's frame has none. */
export const HAS_ADDRESS = location.protocol !== "about:";

/** The shortest time between two changes of the URL. Browsers refuse changes that come too often. */
const WRITE_INTERVAL_MS = 300;

/**
 * The fragment that has not been written to the URL yet.
 * @type {string | null}
 */
let pendingFragment = null;
let timer = 0;

/** @typedef {Record<string, string | number | null | undefined>} LinkFields The fields to write to a link. */
/** @typedef {Record<string, string | undefined>} Link The fields that were read from a link. */

/** @returns {Link} */
export function readLink() {
  return Object.fromEntries(new URLSearchParams((pendingFragment ?? location.hash).slice(1)));
}

/**
 * Returns the fragment, with its `#`, that holds these fields.
 * @param {LinkFields} fields
 */
export function linkTo(fields) {
  const present = Object.entries({ v: LINK_VERSION, ...fields }).filter(([, value]) => value != null);
  return `#${new URLSearchParams(present.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * Changes the current link without adding an entry to the browser's history.
 * @param {LinkFields} fields The fields to change. A `null` value removes its field.
 */
export function updateLink(fields) {
  pendingFragment = linkTo({ ...readLink(), ...fields });
  if (!timer) flushAndThrottle();
}

/**
 * Replaces the current link at once, so that a reload cannot bring back an older one.
 * @param {LinkFields} fields All the fields of the new link.
 */
export function setLink(fields) {
  pendingFragment = linkTo(fields);
  flushLink();
}

/**
 * Adds an entry to the browser's history, unless the link is the same as the current one.
 * @param {LinkFields} fields All the fields of the new link.
 */
export function pushLink(fields) {
  if (linkTo(fields) !== flushLink().hash) history.pushState(null, "", linkTo(fields));
}

/** Writes any pending change to the URL, and returns the up-to-date `location`. */
export function flushLink() {
  try {
    if (pendingFragment && pendingFragment !== location.hash && HAS_ADDRESS) {
      history.replaceState(null, "", pendingFragment);
    }
    pendingFragment = null;
  } catch {
    // Safari throws if the URL changes too often. The change stays pending.
    timer ||= setTimeout(flushAndThrottle, WRITE_INTERVAL_MS);
  }
  return location;
}

/** Writes the pending change now, and holds back further changes for `WRITE_INTERVAL_MS`. */
function flushAndThrottle() {
  timer = pendingFragment ? setTimeout(flushAndThrottle, WRITE_INTERVAL_MS) : 0;
  flushLink();
}

// A pending change belongs to the history entry that the user has just left.
addEventListener("popstate", () => (pendingFragment = null));
