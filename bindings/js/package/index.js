// The public API. The functions that initialise the WebAssembly module are not exported.

export { Game, Level, cascade, crush, examples, ruleExamples, zuma } from "./engine.js";
