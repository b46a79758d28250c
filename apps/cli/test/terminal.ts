import { randomInt, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { formatCode, parseBoard, randomCode, seededRandom } from '@codebreaker/engine';
import { temporaryFolder } from '../../../packages/storage/test/places.ts';
import { run } from '../src/program.ts';

export const CTRL_C = Symbol('Ctrl-C');

/** The first code that `--seed` gives, and one that it is not. */
export function seeded(seed, board = 'mini') {
  const rules = parseBoard(board);
  const secret = randomCode(rules, seededRandom(seed));
  const miss = secret.map((peg) => (peg + 1) % rules.colors.length);
  return { secret: formatCode(rules, secret), miss: formatCode(rules, miss) };
}

/** All of a context but its streams. */
export const contextIn = (folder, now = undefined) => ({
  commandName: 'codebreaker',
  cwd: folder,
  defaultDataDir: folder,
  platform: { now: () => (now ? new Date(now) : new Date()), newId: randomUUID, random: (bound) => randomInt(bound) },
  cores: async () => 2,
  onInterrupt: () => () => {},
  holdTerminal: () => () => {},
  suspend() {},
});

/** A player with a data folder of their own, who runs the program in this process. `window.ts` gives them a live terminal. */
export function newPlayer() {
  const folder = temporaryFolder();

  /** Each line is typed when a prompt appears; after the last, the input ends. */
  async function type(
    args,
    lines = [],
    { tty = false, env = { TERM: 'dumb' }, columns = 80, now = undefined, piped = undefined } = {},
  ) {
    const stdin = Object.assign(new PassThrough(), { isTTY: tty });
    const text = { out: '', err: '' };
    const queue = [...lines];
    if (piped !== undefined) stdin.end(piped);
    let interrupt;
    const answer = () => {
      const line = queue.shift();
      if (line === CTRL_C) interrupt();
      else if (typeof line === 'function') Promise.resolve(line()).then(answer);
      else if (line === undefined) stdin.end();
      else stdin.write(`${line}\n`);
    };
    const output = (name) => {
      const write = (chunk, _, done) => {
        text[name] += chunk;
        if (name === 'out' && /[:)：）] $/.test(chunk)) setImmediate(answer);
        done();
      };
      return Object.assign(new Writable({ write, decodeStrings: false }), { isTTY: tty, columns });
    };
    const status = await run(typeof args === 'string' ? args.split(' ') : args, {
      ...contextIn(folder, now),
      stdin: () => stdin,
      stdout: output('out'),
      stderr: output('err'),
      env,
      onInterrupt(handler) {
        interrupt = handler;
        return () => {};
      },
    });
    return { status, ...text };
  }

  return {
    folder,
    type,
    json: async (args, options) => JSON.parse((await type(`${args} --json`, [], options)).out),
    read: (name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : undefined),
    write: (name, text) => writeFileSync(join(folder, name), text),
  };
}
