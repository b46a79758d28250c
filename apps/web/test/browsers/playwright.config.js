import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.js';

export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.spec.js',
  timeout: 240_000,
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
