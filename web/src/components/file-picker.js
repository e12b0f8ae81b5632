// The button that opens a text file from the user's computer.

import { button, el } from "../shared/dom.js";

/** The same as the size limit of a request. */
const MAX_BYTES = 1 << 20;

/**
 * Returns a file's text.
 * @param {File} file
 * @throws {Error} With a message for the user.
 */
export async function readText(file) {
  if (/\.(xls[xmb]?|ods|numbers)$/i.test(file.name)) {
    throw new Error("it is a spreadsheet. `matchfall level import` converts it to level files");
  }
  if (file.size > MAX_BYTES) throw new Error("it is past the page's limit of 1 MiB");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new Error("it is not a text file");
  if (text.includes("\ufffd"))
    throw new Error("it is not in UTF-8. Save it with that encoding, and try again");
  return text;
}

/**
 * Returns the button, and the hidden file input that the button clicks.
 * @param {(text: string, name: string) => void} onOpen
 * @param {(message: string) => void} onError
 */
export function filePicker(onOpen, onError, label = "Open a file") {
  const field = el("input", { type: "file", hidden: true });
  field.onchange = async () => {
    const [file] = field.files ?? [];
    if (!file) return;
    await readText(file).then(
      (text) => onOpen(text, file.name),
      (error) => onError(error.message),
    );
    field.value = "";
  };
  return [button(label, () => field.click()), field];
}
