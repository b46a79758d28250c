import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { Builder, Key } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findChromium, findFirefox, findWebKit, findWebKitDriver, findXvfb } from './find.js';

/**
 * Playwright drives only its own builds of Firefox and WebKit, so these drive the system's. Each takes the site's
 * address and opens a tab in a new profile, with `goto`, `reload`, `evaluate`, `click`, `type`, `screenshot` and
 * `close`. `click` takes a function that finds its element in the page. Clicks and keys are real input.
 */
export const LAUNCHERS = {
  chromium: () => launchPuppeteer({ executablePath: findChromium(), args: ['--no-sandbox'] }),
  firefox: (site) =>
    launchPuppeteer({
      browser: 'firefox',
      executablePath: findFirefox(),
      extraPrefsFirefox: keptAtHome(new URL(site)),
    }),
  webkit: launchWebKit,
};

/** Firefox's own requests go to the test's server as their proxy, which refuses them. */
const keptAtHome = ({ hostname, port }) => ({
  'network.proxy.type': 1,
  'network.proxy.http': hostname,
  'network.proxy.http_port': Number(port),
  'network.proxy.ssl': hostname,
  'network.proxy.ssl_port': Number(port),
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
});

async function launchPuppeteer(options) {
  const browser = await puppeteer.launch({
    ...options,
    defaultViewport: { width: 1280, height: 900 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: async (find, ...args) => (await page.evaluateHandle(find, ...args)).click(),
    type: (keys) => page.keyboard.type(keys),
    screenshot: () => page.screenshot(),
    /** In Chromium only: the IDs of the browser's processes. */
    async processes() {
      const { processInfo } = await (await browser.target().createCDPSession()).send('SystemInfo.getProcessInfo');
      return processInfo.map(({ id }) => id);
    },
    close: () => browser.close(),
  };
}

async function launchWebKit() {
  // WebKit has no headless mode. Xvfb picks a free display, and prints its number once it is ready.
  const screen = spawn(findXvfb(), ['-displayfd', '1', '-screen', '0', '1280x1000x24', '-nolisten', 'tcp']);
  const display = String(await once(screen.stdout, 'data')).trim();
  const home = mkdtempSync(join(tmpdir(), 'codebreaker-webkit-'));
  const service = new DriverService.Builder(findWebKitDriver())
    .setLoopback(true)
    .setEnvironment({ PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}` });
  const port = await findFreePort('127.0.0.1');
  const server = service.setPort(port).addArguments('--host=127.0.0.1', `--port=${port}`).build();
  const stop = async () => {
    await server.kill();
    screen.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  try {
    const driver = await new Builder()
      .usingServer(await server.start())
      .withCapabilities({
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': { binary: findWebKit(), args: ['--automation'] },
      })
      .build();
    return {
      goto: (url) => driver.get(url),
      reload: () => driver.navigate().refresh(),
      evaluate: (script, ...args) => driver.executeScript(script, ...args),
      click: async (find, ...args) => (await driver.executeScript(find, ...args)).click(),
      type: (keys) => driver.actions().sendKeys(keys.replaceAll('\n', Key.RETURN)).perform(),
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
