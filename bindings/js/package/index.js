// All that is public. The engine's own ways to start are not.

export { Game, Level, cascade, crush, examples, zuma } from "./engine.js";
