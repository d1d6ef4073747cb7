// What ESLint asks of all JavaScript. Paths are from the repository's root, where .ci/lint runs it.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "data/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "max-len": ["error", { code: 120 }],
      "max-lines": ["error", { max: 500 }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["server/web/**", "tests/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.nodeBuiltin } },
];
