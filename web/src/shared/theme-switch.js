// The light and dark themes. The system's is used until the reader picks one.

import { iconButton } from "./dom.js";

const KEY = "matchfall-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

/** @type {string | null} */
let picked = null;
try {
  picked = localStorage.getItem(KEY);
} catch {
  // A saved file may have no storage.
}

function apply() {
  document.documentElement.dataset.theme = picked ?? (system.matches ? "dark" : "light");
  dispatchEvent(new Event("themechange"));
}

export function switchTheme() {
  picked = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  apply();
  try {
    localStorage.setItem(KEY, picked);
  } catch {
    // The choice then lasts as long as the page.
  }
}

export function themeButton() {
  return iconButton("theme", "Switch between light and dark", "T", switchTheme);
}

system.addEventListener("change", apply);
apply();
