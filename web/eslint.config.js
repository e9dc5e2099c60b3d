import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "dist.*"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["root/**"], languageOptions: { globals: globals.serviceworker, sourceType: "script" } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
