import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Users' text must go into the page only as text.
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
    },
  },
  {
    files: ["**/site/files/offline.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, release: "readonly" } },
  },
  { files: ["cmd/js/src/worker.js"], languageOptions: { globals: { Go: "readonly", slidedbCall: "readonly" } } },
  { files: ["cmd/js/test/*.js"], languageOptions: { globals: globals.node } },
];
