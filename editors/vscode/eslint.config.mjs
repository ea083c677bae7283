import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

// It is run from the top of the repository, so that it also covers the published page's script.
export default defineConfig(
  { ignores: ["**/dist", "target"] },
  { files: ["**/*.mjs"], extends: [typescript.configs.recommended] },
  {
    files: ["**/*.ts", "**/*.js"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    // The page's scripts share one scope, so a name at the top of one is used in the others.
    files: ["src/page/script/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { vars: "local" }] },
  },
  {
    files: ["**/{src,scripts,panels,shared}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
);
