// Switches between the light and dark themes. The page follows the system's theme until the user picks one.

import { iconButton } from "./dom.js";

const STORAGE_KEY = "matchfall-theme";
const systemPrefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {string | null} */
let pickedTheme = null;
try {
  pickedTheme = localStorage.getItem(STORAGE_KEY);
} catch {
  // A saved page that is opened from a file may have no storage.
}

/** Sets the theme. Canvases listen for `themechange`, because CSS cannot recolour them. */
function applyTheme() {
  document.documentElement.dataset.theme = pickedTheme ?? (systemPrefersDark.matches ? "dark" : "light");
  dispatchEvent(new Event("themechange"));
}

export function switchTheme() {
  pickedTheme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  applyTheme();
  try {
    localStorage.setItem(STORAGE_KEY, pickedTheme);
  } catch {
    // Without storage, the choice lasts until the page is closed.
  }
}

export function themeButton() {
  return iconButton("theme", "Switch between light and dark", "T", switchTheme);
}

systemPrefersDark.addEventListener("change", applyTheme);
applyTheme();
