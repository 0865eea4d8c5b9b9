import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "pkg", "target", "test-results"] },
  { files: ["**/*.js"], ...js.configs.recommended },
  { files: ["{www,npm}/**/*.js"], languageOptions: { globals: globals.browser } },
  // It must run in a browser that is too old, to say so.
  { files: ["www/start.js"], languageOptions: { ecmaVersion: 2020, sourceType: "script" } },
  // These run in Node and pass functions to a browser.
  {
    files: ["**/*.js"],
    ignores: ["www/**", "npm/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["www/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      // The oldest supported browsers have all that was common by 2021. Each exception is one that
      // they have as well, or that they can ignore without harm.
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          allowAtRules: ["container"],
          allowProperties: ["accent-color", "appearance", "color-scheme", "field-sizing", "outline", "resize"],
          allowPropertyValues: { "align-self": ["start"], "overflow-wrap": ["anywhere"] },
          allowSelectors: ["backdrop", "focus-visible"],
        },
      ],
      "no-restricted-syntax": ["error", { selector: "FeatureRange", message: "Use min- and max- in a query." }],
    },
  },
];
