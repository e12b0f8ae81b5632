// The entry point for a page with no bundler. It fetches the WebAssembly file from the same folder and waits for it, so
// that every export is ready to use after the import.

import init from "./engine.js";

await init({ module_or_path: new URL("engine_bg.wasm", import.meta.url) });

export * from "./index.js";
