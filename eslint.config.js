import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

const CLICK_EVENT = "/^(click|dblclick|tap|(mouse|pointer)(down|up)|touch(start|end))$/";
const RUNS_IN_PAGE = "/^(evaluate.*|.+eval|waitForFunction|addInitScript)$/";
const SYNTHETIC_CLICKS = [
  "CallExpression[callee.property.name=/click|tap|check|hover|drag/i] Property[key.name='force']",
  `CallExpression[callee.property.name='dispatchEvent'][arguments.0.value=${CLICK_EVENT}]`,
  `NewExpression[callee.name=/Event$/][arguments.0.value=${CLICK_EVENT}]`,
  `CallExpression[callee.property.name=${RUNS_IN_PAGE}] > :function CallExpression[callee.property.name='click']`,
];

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
  // A click that no pointer made also reaches a control that something covers.
  {
    files: ["tests/**/*.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...SYNTHETIC_CLICKS.map((selector) => ({ selector, message: "Click with a real pointer." })),
      ],
    },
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
