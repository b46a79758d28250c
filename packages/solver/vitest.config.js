import { mergeConfig } from 'vitest/config';
import base from '../../vitest.base.js';

// Searches take seconds, and many times that on a busy machine.
export default mergeConfig(base, { test: { testTimeout: 180_000 } });
