// Saves text or bytes from the engine as a file on the user's computer.

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(new Blob([contents])),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
