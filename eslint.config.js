import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", "build", "dist", "game/phones/page/vendor"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
];
