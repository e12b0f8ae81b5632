// The entry point for a caller that loads the WebAssembly itself. It has no top-level `await`.

import load from "./engine.js";

/**
 * @param {string | URL | Response | Promise<Response> | BufferSource | WebAssembly.Module} source
 * @returns {Promise<void>}
 */
export async function init(source) {
  if (!source) throw new Error("init needs the address or the bytes of matchfall/engine.wasm");
  await load({ module_or_path: source }).catch((cause) => {
    const address = typeof source === "string" || source instanceof URL ? ` from ${source}` : "";
    throw new Error(`cannot load matchfall/engine.wasm${address}: ${cause.message}`, { cause });
  });
}

export * from "./index.js";
