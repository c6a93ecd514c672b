import { defineConfig } from "vitest/config";
import page from "./vite.config.ts";

export default defineConfig({
  resolve: page.resolve,
  test: { include: ["test/**/*.test.ts"], setupFiles: ["test/speak.ts"] },
});
