import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["lib/**/*.test.ts"], setupFiles: ["lib/testing/seed.ts"], testTimeout: 120_000 },
});
