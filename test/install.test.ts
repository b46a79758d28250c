import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';

// Each way of getting Codebreaker, tried outside the checkout on a copy of it as it is now.

vi.setConfig({ testTimeout: 600_000 });

const ROOT = join(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'codebreaker-install-'));
const clone = join(scratch, 'clone');
const WIN = '2\nYBB\n4\n';
const PADLOCK = '682=1,0\n614=0,1\n206=0,2\n738=0,0\n780=0,1\n';
/** About the quickest job that counts as long enough to spread. */
const ON_THREADS = ['strategy', 'deep', '--board', '4x5', '--effort', '70'];

/** A user's shell has none of the settings that pnpm gives its scripts. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_package|npm_lifecycle|pnpm_|INIT_CWD|NODE_PATH)/i.test(name)),
);

const IS_WINDOWS = process.platform === 'win32';

/** On Windows, npm, pnpm and what they install are batch files, which only a shell can start. */
function sh(cwd, command, args, input = '') {
  const options = { cwd, input, env, encoding: 'utf8', stdio: 'pipe', timeout: 280_000 };
  if (!IS_WINDOWS) return execFileSync(command, args, options);
  return execSync([command, ...args].map((word) => (/^\w+$/.test(word) ? word : `"${word}"`)).join(' '), options);
}

function pack(folder) {
  const tarball = join(scratch, `${folder.replace('/', '-')}.tgz`);
  sh(clone, 'pnpm', ['install', '--frozen-lockfile']);
  sh(join(clone, folder), 'pnpm', ['pack', '--out', tarball]);
  return tarball;
}

function expectWorkingCommand(name, source) {
  const prefix = join(scratch, name);
  sh(scratch, 'npm', ['install', '--global', '--prefix', prefix, source]);
  const codebreaker = (args, input) =>
    sh(
      scratch,
      join(prefix, IS_WINDOWS ? 'codebreaker.cmd' : 'bin/codebreaker'),
      ['--data-dir', `${name}-data`, ...args],
      input,
    );
  expect(codebreaker(['play', '--seed', '1', '--name', 'Ada'], WIN)).toContain('You won in 1 guess');
  expect(readFileSync(join(scratch, `${name}-data/highscore.txt`), 'utf8')).toBe('Ada\n1\n');
  expect(JSON.parse(codebreaker(['hint', '--board', 'classic', '--json']))).toMatchObject({
    best: 'GGBR',
    exact: true,
  });

  expect(codebreaker(['explain'], PADLOCK)).toContain('So the code is 042.');

  const { id, clues } = JSON.parse(codebreaker(['puzzle', '--level', '3', '--seed', '1', '--json']));
  const [answer] = JSON.parse(codebreaker(['explain', '--board', 'classic', '--json', ...clues])).codes;
  expect(codebreaker(['puzzle', id], `${answer}\n`)).toContain('Solved in 1 try');

  // The bot's folder has no node_modules, so the command has to bring all that it needs.
  writeFileSync(join(scratch, 'first.mjs'), 'export default ({ candidates }) => candidates[0];');
  expect(JSON.parse(codebreaker(['strategy', './first.mjs', '--board', 'classic', '--json']))).toMatchObject({
    total: 7471,
  });

  expect(codebreaker(ON_THREADS)).toContain('2,463 guesses');
}

beforeAll(() => {
  const files = sh(ROOT, 'git', ['ls-files', '--cached', '--others', '--exclude-standard']).trim().split('\n');
  for (const file of files.filter((name) => existsSync(join(ROOT, name)))) cpSync(join(ROOT, file), join(clone, file));
  sh(clone, 'git', ['init', '--quiet']);
  sh(clone, 'git', ['add', '--all']);
  sh(clone, 'git', [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--quiet',
    '--no-gpg-sign',
    '--message=Copy',
  ]);
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('a fresh clone plays at once, keeps its record at the root, and stays clean', () => {
  expect(sh(join(clone, 'docs'), 'pnpm', ['cli', 'play', '--seed', '1', '--name', 'Ada'], WIN)).toContain(
    'You won in 1 guess',
  );
  expect(readFileSync(join(clone, 'highscore.txt'), 'utf8')).toBe('Ada\n1\n');
  expect(sh(clone, 'pnpm', ['cli', ...ON_THREADS])).toContain('2,463 guesses');
  expect(sh(clone, 'git', ['status', '--porcelain'])).toBe('');
});

test('the command installs from its tarball', () => {
  expectWorkingCommand('tarball', pack('apps/cli'));
});

test('the command installs from the repository', () => {
  expectWorkingCommand('repository', `git+${pathToFileURL(clone)}`);
});

test('the bot in the docs runs and type-checks against the packed engine and solver', () => {
  const project = join(scratch, 'bot');
  const bot = /```js\r?\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/library.md'), 'utf8'))[1];
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  sh(project, 'npm', ['install', pack('packages/engine'), pack('packages/solver')]);
  writeFileSync(join(project, 'bot.js'), bot);
  writeFileSync(join(project, 'bot.ts'), bot.replace('clues = []', "clues: import('@codebreaker/engine').Clue[] = []"));

  expect(sh(project, process.execPath, ['bot.js'])).toMatch(/^GGBR=0,3 (\S+ ){0,4}ROGG=4,0\n$/);
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  expect(sh(project, process.execPath, [tsc, '--strict', '--noEmit', '--module', 'nodenext', 'bot.ts'])).toBe('');
});
