import { defineConfig } from '@playwright/test';
import { findChromium } from './test/browsers/find.js';

export default defineConfig({
  testDir: 'test',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: { executablePath: findChromium() }, serviceWorkers: 'block', reducedMotion: 'reduce' },
});
