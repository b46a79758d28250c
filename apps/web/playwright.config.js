import { defineConfig } from '@playwright/test';
import { provideChromium } from './test/chromium.js';

// Workers load this file too, and inherit the answer.
process.env.CHROME_PATH = provideChromium();

export default defineConfig({
  testDir: 'test',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: { executablePath: process.env.CHROME_PATH }, serviceWorkers: 'block', reducedMotion: 'reduce' },
});
