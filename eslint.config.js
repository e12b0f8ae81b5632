import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "fuzz/"] },
  js.configs.recommended,
  { files: ["crates/*/page/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["browser/*.js", "examples/*.js", "crates/*/package/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ["crates/*/src/**/*.cjs"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // Users' text must stay text.
  {
    rules: {
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
];
