// ESLint and its rules are installed by .ci/tools, which sets NODE_PATH.
const { recommended } = require("@eslint/js").configs;
const { browser, node } = require("globals");

module.exports = [
  recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: browser } },
  { files: ["**/*.cjs"], languageOptions: { sourceType: "commonjs", globals: node } },
];
