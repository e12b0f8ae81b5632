// Makes elements. Every string becomes a text node, so users' text never turns into markup.

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} [attributes]
 *   A function listens for the event that its key names after `on`.
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value != null) node.setAttribute(name, String(value));
  }
  return fill(node, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} node
 * @param {...Child} children
 */
export function fill(node, ...children) {
  const kept = children.filter((child) => child !== false && child != null);
  node.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
  return node;
}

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
  theme: "M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10z",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS(namespace, tag));
  path.setAttribute("d", ICONS[name]);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  return fill(svg, path);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [kind] More classes.
 */
export function button(label, onclick, kind = "") {
  return el("button", { type: "button", class: `button ${kind}`, onclick }, label);
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {string} key
 * @param {() => void} onclick
 */
export function iconButton(name, label, key, onclick) {
  const attributes = {
    type: "button",
    class: `button icon ${name}`,
    "aria-label": label,
    title: `${label} (${key})`,
  };
  return el("button", { ...attributes, onclick }, icon(name));
}

/**
 * A button that opens a text file, and the hidden field behind it.
 * @param {string} label
 * @param {(text: string, name: string) => void} onOpen
 */
export function filePicker(label, onOpen) {
  const field = el("input", { type: "file", hidden: true });
  field.onchange = async () => {
    const [file] = field.files ?? [];
    // That is past the limit of a request already, which then says so.
    if (file) onOpen(await file.slice(0, 1 << 21).text(), file.name);
    field.value = "";
  };
  return [button(label, () => field.click()), field];
}

/** @param {string[]} items */
export function bullets(items) {
  return el("ul", {}, ...items.map((item) => el("li", {}, ...prose(item))));
}

/** @param {string} text In which backticks enclose code. */
export function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
}

const toastNode = el("div", { class: "toast", role: "status" });
document.body.append(toastNode);
let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  toastNode.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toastNode.replaceChildren(), 3500);
}

/**
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied ${what}.`);
  } catch {
    toast(`The browser would not copy ${what}.`);
  }
}

/**
 * How long a movement may take: no time at all for those who ask for less motion.
 * @param {number} milliseconds
 */
export function motion(milliseconds) {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : milliseconds;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/**
 * The start and end of at most `most` of `length` indexes, with `focus` near their middle.
 * @param {number} focus
 * @param {number} length
 * @param {number} most
 */
export function around(focus, length, most) {
  const shown = Math.min(length, Math.max(1, Math.floor(most + 0.01)));
  const start = clamp(focus - Math.floor(shown / 2), 0, length - shown);
  return [start, start + shown];
}
