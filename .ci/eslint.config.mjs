import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { languageOptions: { globals: globals.browser } },
    { files: ["book/theme/*.js"], languageOptions: { sourceType: "script" } },
    { files: [".ci/**/*.mjs"], languageOptions: { globals: globals.node } },
];
