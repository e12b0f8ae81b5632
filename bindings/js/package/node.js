// The entry point for Node. Node cannot `fetch` a local file, so the WebAssembly file is read from disk.

import { readFileSync } from "node:fs";

import { initSync } from "./engine.js";

initSync({ module: readFileSync(new URL("engine_bg.wasm", import.meta.url)) });

export * from "./index.js";
