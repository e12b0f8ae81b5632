// A menu whose items are actions, such as opening an example. It always shows its label, and never a chosen item.

import { el, setChildren } from "../shared/dom.js";

/** @typedef {{label: string, run: () => void}} MenuItem */

/** The keys that would change a closed menu's value, and so run an action that the user has not seen. */
const MOVING_KEYS = /^(Arrow\w+|Page\w+|Home|End)$/;

export class ActionMenu {
  /** @type {MenuItem[]} */
  #items = [];
  #label;
  node;

  /**
   * @param {string} label
   * @param {MenuItem[]} [items]
   */
  constructor(label, items = []) {
    this.#label = label;
    const node = el("select", { "aria-label": label, class: "action-menu" });
    node.onchange = () => {
      const item = this.#items[node.selectedIndex - 1];
      node.selectedIndex = 0;
      item?.run();
    };
    // While the list is open, it gets the keys, and this element does not.
    node.onkeydown = (event) => {
      if (!MOVING_KEYS.test(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (event.key === "ArrowDown" || event.key === "ArrowUp") node.showPicker?.();
    };
    // Typing a letter would choose the item that starts with it.
    node.addEventListener("keypress", (event) => /^\S$/u.test(event.key) && event.preventDefault());
    this.node = node;
    this.setItems(items);
  }

  /** @param {MenuItem[]} items */
  setItems(items) {
    this.#items = items;
    const options = items.map(({ label }) => el("option", {}, label));
    setChildren(this.node, el("option", { hidden: true, selected: true }, this.#label), ...options);
    this.node.disabled = !items.length;
  }
}
