// The page's one way to the engine.

import { carry } from "./transport.js";

/** @import { Remark } from "../shared/types.js" */

export class Refusal extends Error {
  /** @param {Remark} remark */
  constructor(remark) {
    super(remark.message);
    this.remark = remark;
  }
}

/**
 * @param {{ask: string} & Record<string, unknown>} request
 * @returns {Promise<any>}
 * @throws {Refusal}
 */
export async function ask(request) {
  const body = JSON.stringify(request);
  if (new Blob([body]).size > 1 << 20) {
    throw new Refusal({
      message: "the input is past the page's limit of 1 MiB. The command line takes larger ones",
    });
  }
  const reply = JSON.parse(await carry(body));
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}

/** Asks for one screen, which wants only the reply to its last request. */
export class Asker {
  #asked = 0;

  /**
   * @param {Parameters<typeof ask>[0]} request
   * @param {(remark: Remark) => void} onRefusal
   * @returns {Promise<any>} The reply, or null if it was refused or is no longer wanted.
   */
  async ask(request, onRefusal) {
    const turn = ++this.#asked;
    const reply = await ask(request).catch((/** @type {Refusal} */ refusal) => refusal);
    if (turn !== this.#asked) return null;
    if (!(reply instanceof Refusal)) return reply;
    onRefusal(reply.remark);
    return null;
  }

  cancel() {
    this.#asked++;
  }
}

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

/** A seed that is short enough to type again. */
export function freshSeed() {
  return Math.floor(Math.random() * 1_000_000);
}
