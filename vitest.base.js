import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: [fileURLToPath(new URL('vitest.setup.js', import.meta.url))],
    // No test is about speed, so this only has to catch one that hangs.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
