// Importing this fetches the engine from beside it, so that every export is ready at once.

import init from "./engine.js";

await init();

export * from "./index.js";
