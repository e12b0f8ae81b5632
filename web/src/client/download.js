// Saves text from the engine as a file on the user's computer.

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(new Blob([text])),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
