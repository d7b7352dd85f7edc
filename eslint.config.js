import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "**/dist/", "packages/", "test-results/", "python/stepcade/stepcade.bundle.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**/*.js"], languageOptions: { globals: globals.browser } },
  // A course page loads it with a plain <script>, also from a file: URL.
  { files: ["www/stepcade.js"], languageOptions: { sourceType: "script" } },
  // These are joined into one script, for a worker or for Node.
  { files: ["www/code/runners/*.js"], languageOptions: { sourceType: "script" } },
  // So are these, for a SCORM package and for a game of one's own.
  { files: ["www/pack/{platform,gradebook}.js", "www/bundle/own-core.js"], languageOptions: { sourceType: "script" } },
  { files: ["www/code/runners/in-node.js"], languageOptions: { globals: globals.node } },
  // The game calls a starter's function, and gives it these.
  {
    files: ["assets/bots/**/*.js"],
    languageOptions: { sourceType: "script", globals: { console: false, markPoint: false, markLine: false, markBox: false } },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^bot$" }] },
  },
  { files: ["*.js", "scripts/**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  // These run in Node, and hand functions to the page.
  {
    files: ["{tests,benches}/**/*.{js,mjs}"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
