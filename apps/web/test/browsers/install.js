// node install.js [chromium] [firefox] [webkit]: installs those that are missing.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium, findFirefox, findWebKit, findWebKitDriver, findXvfb } from './find.js';

const BROWSERS = {
  chromium: { finders: [findChromium], debian: 'chromium-headless-shell', elsewhere: 'playwright install chromium' },
  firefox: { finders: [findFirefox], debian: 'firefox-esr' },
  webkit: { finders: [findWebKit, findWebKitDriver, findXvfb], debian: 'webkit2gtk-driver xvfb' },
};

const isRootOnDebian =
  process.getuid?.() === 0 &&
  existsSync('/etc/os-release') &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

for (const name of process.argv.slice(2)) {
  const { finders, debian, elsewhere } = BROWSERS[name];
  const isInstalled = () => finders.every((find) => find());
  if (isInstalled()) continue;

  const apt = `apt-get install -y -qq --no-install-recommends ${debian} fonts-liberation`;
  const command = isRootOnDebian ? `apt-get update -qq && ${apt}` : elsewhere;
  if (command) {
    console.log(`Installing ${name}: ${command}`);
    execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
  if (!isInstalled()) {
    console.error(`These tests need ${name}, which cannot be found. On Debian, run: sudo ${apt}`);
    process.exit(1);
  }
}
