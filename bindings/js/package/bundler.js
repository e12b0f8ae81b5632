// The entry point for bundlers. They move modules and leave other files behind, so here the WebAssembly is a module too.

import { initSync } from "./engine.js";
import base64 from "./engine_base64.js";

const text = atob(base64);
const bytes = new Uint8Array(text.length);
for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
initSync({ module: bytes });

export * from "./index.js";
