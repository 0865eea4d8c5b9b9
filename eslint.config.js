import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "pkg", "target", "test-results"] },
  js.configs.recommended,
  { files: ["www/**", "npm/**"], languageOptions: { globals: globals.browser } },
  // These run in Node and pass functions to a browser.
  { ignores: ["www/**", "npm/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
