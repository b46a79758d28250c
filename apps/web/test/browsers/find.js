import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// Each of these gives a program's path, or undefined if it is not installed.

const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  return (
    CHROME_PATH ||
    // The same engine without a browser's windows, which cost more to open than most tests do to run.
    onPath('chromium-headless-shell') ||
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe') ||
    [chromium.executablePath()].find(existsSync)
  );
}

export const findFirefox = () => onPath('firefox-esr', 'firefox');
export const findWebKitDriver = () => onPath('WebKitWebDriver');
export const findXvfb = () => onPath('Xvfb');

/** Debian keeps it in a folder named for the processor. */
export function findWebKit() {
  const folders = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return folders.map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
}
