// The entry point for browsers. It fetches the WebAssembly file from the same folder and waits for it, so that every
// export is ready to use after the import.

import init from "./engine.js";

await init();

export * from "./index.js";
