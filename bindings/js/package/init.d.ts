export * from "./index.js";

/**
 * Loads the engine from the address or the bytes of `matchfall/engine.wasm`. Wait for it before you use any other
 * export. Once it has succeeded, later calls do nothing.
 */
export function init(
  source: string | URL | Response | Promise<Response> | BufferSource | WebAssembly.Module,
): Promise<void>;
