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
    files: ["**/{src,scripts,preview}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
);
