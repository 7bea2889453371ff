import js from "@eslint/js";
import globals from "globals";

// By the builder: see site/defined.d.ts.
const DEFINED = {
  TITLES: false,
  NAMES: false,
  IN_FRAGMENT: false,
  CHECKSUMS: false,
  IS_DRAFT: false,
};

export default [
  { ignores: [".venv", "dist"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...DEFINED } },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "prefer-const": "error",
      // Players' text stays text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    // State lives in objects that are passed in, and only an entry point runs as it is loaded.
    files: ["site/*/**/*.js", "site/dom.js"],
    ignores: ["site/runtime/worker.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        "Program > VariableDeclaration[kind='let']",
        "Program > ExportNamedDeclaration > VariableDeclaration[kind='let']",
        "Program > :matches(ExpressionStatement, IfStatement, ForOfStatement)",
      ],
    },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
