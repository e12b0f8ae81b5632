// Helpers that build DOM elements. Every string becomes a text node, so a user's text never turns into markup.

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * Creates an element. An attribute that is `false`, `null` or `undefined` is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} [attributes]
 *   A function becomes an event listener: the key `onclick` listens for `click`.
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value != null) node.setAttribute(name, String(value));
  }
  return setChildren(node, ...children);
}

/**
 * Replaces the children of a node and returns the node. `false`, `null` and `undefined` are skipped.
 * @template {Element} Parent
 * @param {Parent} node
 * @param {...Child} children
 */
export function setChildren(node, ...children) {
  const present = children.filter((child) => child !== false && child != null);
  node.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return node;
}

/** The SVG path of each icon, on a grid of 24 by 24. */
const ICONS = {
  first: "M6 5v14M19 5l-9 7 9 7z",
  back: "M15 5l-7 7 7 7",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  over: "M3 14a9 9 0 0 1 17-3M21 5v6h-6M12 17v.5",
  last: "M18 5v14M5 5l9 7-9 7z",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  present: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  keys: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
  question: "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19v.5",
  theme: "M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10z",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS(namespace, tag));
  path.setAttribute("d", ICONS[name]);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  return setChildren(svg, path);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [classes] Extra CSS classes, such as `primary`.
 */
export function button(label, onclick, classes = "") {
  return el("button", { type: "button", class: `button ${classes}`, onclick }, label);
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {string} shortcut The keyboard shortcut, which the tooltip shows.
 * @param {() => void} onclick
 */
export function iconButton(name, label, shortcut, onclick) {
  const attributes = {
    type: "button",
    class: `button icon ${name}`,
    "aria-label": label,
    title: `${label} (${shortcut})`,
  };
  return el("button", { ...attributes, onclick }, icon(name));
}

/**
 * Shows a modal dialog, and removes it from the page when it closes.
 * @param {HTMLDialogElement} dialog
 */
export function showDialog(dialog) {
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Returns an element with HTML that the engine has built. The engine escapes any text of the user's in it.
 * @param {string} html
 */
export function engineHtml(html) {
  const node = el("div");
  // eslint-disable-next-line no-restricted-properties -- This is the one place for the engine's HTML.
  node.innerHTML = html;
  return node;
}

/** @param {string[]} items */
export function bulletList(items) {
  return el("ul", {}, ...items.map((item) => el("li", {}, ...inlineCode(item))));
}

/**
 * Turns a string into child nodes, with a `<code>` element for each part between backticks.
 * @param {string} text A sentence from the engine or the page.
 */
export function inlineCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
}

const toastNode = el("div", { class: "toast", role: "status" });
document.body.append(toastNode);
let toastTimer = 0;

/**
 * Shows a short message at the bottom of the window for a few seconds.
 * @param {string} message
 */
export function toast(message) {
  toastNode.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toastNode.replaceChildren(), 3500);
}

/**
 * @param {string} text
 * @param {string} description Names the text in the confirmation, such as "the solution".
 */
export async function copyToClipboard(text, description) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied ${description}.`);
  } catch {
    toast(`The browser refused to copy ${description}.`);
  }
}

/**
 * Returns the duration to use for an animation, which is 0 if the user prefers reduced motion.
 * @param {number} milliseconds
 */
export function animationDuration(milliseconds) {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : milliseconds;
}
