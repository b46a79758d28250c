import { defineConfig } from 'vitest/config';

// Searches take seconds, and many times that on a busy machine.
export default defineConfig({ test: { testTimeout: 180_000 } });
