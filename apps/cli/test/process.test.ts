import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, cpSync, existsSync, readdirSync, watch } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../../../packages/storage/test/places.ts';
import { newPlayer, seeded } from './terminal.ts';

// The built command, in real processes, with real faults.

const COMMAND = join(import.meta.dirname, '../dist/codebreaker.js');
const FROM_SOURCE = join(import.meta.dirname, '../from-source.js');
const { secret, miss } = seeded(1);
const winIn = (rounds) => `2\n${`${miss}\n`.repeat(rounds - 1)}${secret}\n4\n`;

/** `"$@"` in the script is the command with its arguments. Without `input`, stdin stays open. */
function start(player, args, { input = undefined, script = 'exec "$@"', command = COMMAND, ...options } = {}) {
  const child = spawn(
    'bash',
    ['--norc', '-c', script, 'bash', process.execPath, command, '--data-dir', player.folder, ...args.split(' ')],
    options,
  );
  const text = { out: '', err: '' };
  child.stdout.on('data', (chunk) => (text.out += chunk));
  child.stderr.on('data', (chunk) => (text.err += chunk));
  child.stdin.on('error', () => {});
  if (input !== undefined) child.stdin.end(input);
  const done = once(child, 'close').then(([status, signal]) => ({ status, signal, ...text }));
  const shows = (stream, words) => expect.poll(() => text[stream], { timeout: 60_000 }).toMatch(words);
  return { child, done, shows, text };
}

describe.skipIf(process.platform === 'win32')('the built command', () => {
  test('plays a game piped in at once, with CRLF and a megabyte on one line', async () => {
    const input = `2\n${'R'.repeat(1_000_000)}\n${miss}\n${secret}\nAda\n3\n4`.replaceAll('\n', '\r\n');
    const { status, out, err } = await start(newPlayer(), 'play --seed 1', { input }).done;
    expect([status, out.match(/Ada, 2 guesses/g).length, out.includes('\x1b')]).toEqual([0, 2, false]);
    expect(err).toMatch(/^That is over 1000 characters long\..{0,200}\n$/);
  });

  test('keeps the best score and every game when twenty win at once', async () => {
    const player = newPlayer();
    const rounds = Array.from({ length: 20 }, (_, index) => (index === 7 ? 2 : 3 + (index % 8)));
    const games = rounds.map((_, index) => start(player, `play --seed ${index} --name P${index}`));
    // Each waits for its last guess, so that all twenty end together.
    games.forEach(({ child }, index) => child.stdin.write(`2\n${`${seeded(index).miss}\n`.repeat(rounds[index] - 1)}`));
    for (const [index, game] of games.entries()) await game.shows('out', `Guess ${rounds[index]} of`);
    games.forEach(({ child }, index) => child.stdin.end(`${seeded(index).secret}\n`));
    for (const game of games) expect(await game.done).toMatchObject({ status: 0, err: '' });
    expect([player.read('highscore.txt'), (await player.json('stats')).won]).toEqual(['P7\n2\n', 20]);
  });

  test('has a win with its record, or neither, after a kill during the ending, and the next game gets past its lock', async () => {
    for (const moment of [/^games.*\.lock$/, /^claim/, /^records$/, /^highscore.*\.tmp$/, /^history$/]) {
      const player = newPlayer();
      player.write('highscore.txt', 'Old\n9\n');
      const { child, done, shows } = start(player, 'play --seed 1 --name New');
      child.stdin.write(`2\n${miss}\n${miss}\n`);
      await shows('out', 'Guess 3 of');
      const watcher = watch(player.folder, (_, name) => moment.test(name) && child.kill('SIGKILL'));
      child.stdin.write(`${secret}\n`);
      expect((await done).signal).toBe('SIGKILL');
      watcher.close();
      expect([(await player.json('stats')).won, (await player.json('highscore')).score]).toBeOneOf([
        [0, 9],
        [1, 3],
      ]);
      await start(player, 'play --seed 2 --name Next', { input: `2\n${seeded(2).secret}\n` }).done;
      expect(player.read('highscore.txt')).toBe('Next\n1\n');
    }
  });

  test('says that the disk is full, keeps the old record, and plays on', async () => {
    const player = newPlayer();
    player.write('highscore.txt', 'Old\n9\n');
    const { status, out, err } = await start(player, 'play --seed 1 --name New', {
      input: winIn(2),
      script: 'ulimit -f 0; exec "$@"',
    }).done;
    expect([status, player.read('highscore.txt')]).toEqual([1, 'Old\n9\n']);
    expect(out).toMatch(/You won[^]*Goodbye/);
    expect(err).toMatch(/move was not saved.*disk is full.*export\n.*record was not saved.*\n.*game was not saved/);
    expect(readdirSync(player.folder, { recursive: true }).filter((name) => /\.(tmp|lock)$/.test(name))).toEqual([]);
  });

  test('fails an export that only partly fits on the disk', async () => {
    const player = newPlayer();
    await player.type('play', Array(10).fill(['2', 'quit']).flat());
    const { status, err } = await start(player, 'export', {
      cwd: player.folder,
      script: 'ulimit -f 1; exec "$@" > backup.json',
    }).done;
    expect([status, err]).toEqual([1, expect.stringContaining('Cannot write the output')]);
  });

  test('plays on in a folder that cannot be written', async () => {
    const player = newPlayer();
    // Permissions do not bind root, so root runs a copy as nobody.
    const command = join(temporaryFolder(), 'codebreaker.mjs');
    cpSync(join(COMMAND, '..'), join(command, '..'), { recursive: true });
    copyFileSync(COMMAND, command);
    chmodSync(join(command, '..'), 0o755);
    chmodSync(player.folder, 0o555);
    const env =
      process.getuid() === 0 ? { NODE_OPTIONS: '--import=data:text/javascript,process.setuid(65534)' } : undefined;
    const { status, out, err } = await start(player, 'play --seed 1 --name Ada', { input: winIn(2), command, env })
      .done;
    expect([status, out]).toEqual([
      1,
      expect.stringMatching(/You won[^]*copy it now:\nCodebreaker mini: won in 2[^]*Goodbye/),
    ]);
    expect(out).not.toContain('Share your result');
    expect(err).toMatch(
      /^That move was not saved.*Permission is denied\.\nThe record was not saved.*\nThis game was not saved.*\nSome .*\n$/,
    );
  });

  test('stops quietly when its reader has seen enough', async () => {
    const script = 'yes 1 | head -n 100000 | "$@" | head -n 1; exit "${PIPESTATUS[2]}"';
    expect(await start(newPlayer(), 'play', { script }).done).toMatchObject({
      status: 0,
      out: 'Codebreaker: mini\n',
      err: '',
    });
  });

  test('still saves a record when its reader has gone before the win', async () => {
    const player = newPlayer();
    const game = start(player, 'play --seed 1 --name Ada');
    game.child.stdin.write('2\n');
    await game.shows('out', 'Guess 1');
    game.child.stdout.destroy();
    await once(game.child.stdout, 'close');
    game.child.stdin.end(`${secret}\n`);
    expect(await game.done).toMatchObject({ status: 0, err: '' });
    expect(player.read('highscore.txt')).toBe('Ada\n1\n');
  });

  test('ends cleanly at Ctrl-C, even after saving a record', async () => {
    const game = start(newPlayer(), 'play --seed 1 --name Ada');
    game.child.stdin.write(winIn(1).slice(0, -2));
    await game.shows('out', 'Share your result');
    game.child.kill('SIGINT');
    expect(await game.done).toMatchObject({ status: 0, err: '' });
  });

  test('saves a record as Anonymous when the terminal is closed at the name prompt', async () => {
    const player = newPlayer();
    const game = start(player, 'play --seed 1');
    game.child.stdin.write(winIn(1).slice(0, -2));
    await game.shows('out', 'Your name');
    game.child.kill('SIGHUP');
    await game.done;
    expect(player.read('highscore.txt')).toBe('Anonymous\n1\n');
  });

  test('hears Ctrl-C among lines that are still waiting', async () => {
    const solver = start(newPlayer(), 'solve --board 7x10');
    solver.child.stdin.write(`GBRYNOP=1,3\n${'edit 1 1,2\n'.repeat(200)}`);
    await solver.shows('out', 'Guess 2');
    solver.child.kill('SIGINT');
    const { status, out } = await solver.done;
    expect([status, out.match(/Guess 2/g).length < 200]).toEqual([0, true]);
  });

  test('plays on without WebAssembly, and says why the coach is missing', async () => {
    const player = newPlayer();
    const env = {
      PATH: process.env.PATH,
      NODE_OPTIONS: '--import=data:text/javascript,delete%20globalThis.WebAssembly',
    };
    const { status, out, err } = await start(player, 'play --seed 1 --name Ada --warn', { input: winIn(2), env }).done;
    expect([status, out, player.read('highscore.txt')]).toEqual([0, expect.stringContaining('Goodbye'), 'Ada\n2\n']);
    expect(err).toMatch(/^(The coach needs WebAssembly, which is switched off or too old here\.\n)+$/);
  });

  test('suggests npx to whoever came by it', async () => {
    const script = 'exec "$1" "$2" --checkout --help';
    const helpWith = async (env) =>
      (await start(newPlayer(), '', { script, env: { PATH: process.env.PATH, ...env } }).done).out;
    expect(await helpWith({})).toContain('  pnpm cli play');
    expect(await helpWith({ npm_config_local_prefix: '/' })).toContain('  npx pnpm@12 cli play');
  });

  describe.runIf(process.platform === 'linux')('on Linux', () => {
    describe.runIf(existsSync('/usr/bin/script'))('in a real terminal', () => {
      /** `script` supplies the terminal, with a shell in it. */
      function openShell() {
        const shell = start(newPlayer(), 'play --seed 1', {
          script: 'GAME="$*" exec script -qec "bash --norc -i" /dev/null',
          env: { PATH: process.env.PATH, TERM: 'xterm', HISTFILE: '/dev/null' },
        });
        onTestFinished(() => shell.child.kill());
        return { ...shell, press: (keys, words) => (shell.child.stdin.write(keys), shell.shows('out', words)) };
      }

      test('stops at Ctrl-Z with its parent, and goes on after fg', async () => {
        const shell = openShell();
        // `sh` waits for the game as npx does.
        await shell.press(`sh -c '$GAME; exit $?'\r`, 'Choose 1-4');
        await shell.press('2\rYB', 'Guess 1 of 10: YB');
        await shell.press('\x1a', 'Stopped');
        await shell.press('fg; exit $?\r', /Stopped[^]*Guess 1 of 10: YB/);
        await shell.press('B\r', 'You won in 1 guess');
        shell.child.stdin.write('\x03');
        expect((await shell.done).status).toBe(0);
      });

      test('leaves the terminal as it was while a signal from outside has it stopped', async () => {
        const shell = openShell();
        // Run in the background of `sh`, the game is stopped with nobody to put the terminal right.
        const watch = 'until grep -q stopped /proc/$!/status; do sleep 0.1; done; [ $was = $(stty -g) ] && echo as-$?';
        const script = `was=$(stty -g); $GAME </dev/tty & echo pid=$!; ${watch}; kill -CONT $!; wait`;
        await shell.press(`sh -c '${script}'; exit\r`, 'Choose 1-4');
        await shell.press('2\rYB', 'Guess 1 of 10: YB');
        process.kill(Number(/pid=(\d+)/.exec(shell.text.out)[1]), 'SIGTSTP');
        await shell.shows('out', /as-0[^]*Guess 1 of 10: YB/);
        await shell.press('B\r', 'You won in 1 guess');
        shell.child.stdin.write('\x03');
        await shell.done;
      });

      test.each([
        ['Ctrl-C', (shell) => shell.child.stdin.write('\x03'), 0],
        ['SIGTERM', (_, pid) => process.kill(pid, 'SIGTERM'), 143],
        ['SIGHUP', (_, pid) => process.kill(pid, 'SIGHUP'), 0],
      ])('leaves the terminal as it was at %s', async (_, end, status) => {
        const shell = openShell();
        // `sh` does not put a terminal right after a signal, as bash would.
        const game = `sh -c "echo pid=\\$\\$; exec $GAME"; code=$?`;
        await shell.press(`exec sh -c 'was=$(stty -g); ${game}; [ $was = $(stty -g) ] && exit $code'\r`, 'Choose 1-4');
        await shell.press('2\rYB', 'Guess 1 of 10: YB');
        end(shell, Number(/pid=(\d+)/.exec(shell.text.out)[1]));
        const done = await shell.done;
        expect([done.status, done.out.match(/\[\?25[hl]/g).at(-1)]).toEqual([status, '[?25h']);
      });
    });

    test('keeps a long search on one core under ulimit -v, where a second would not start', async () => {
      const script = 'ulimit -v 30000000; exec "$@"';
      const { status, out } = await start(newPlayer(), 'strategy deep --board 4x5 --effort 24', { script }).done;
      expect([status, out]).toEqual([0, expect.stringContaining('2,463 guesses')]);
    });

    test.each([6, 16])('has its coach under a ulimit -v of %i GB when run from source', async (gigabytes) => {
      const script = `ulimit -v ${gigabytes}000000; exec "$@"`;
      const { status, out, err } = await start(newPlayer(), 'hint --json', { script, command: FROM_SOURCE }).done;
      expect([status, err, JSON.parse(out).remaining]).toEqual([0, '', 125]);
    });
  });

  test('writes the same tree on one core as on all', async () => {
    const player = newPlayer();
    const play = (flags) =>
      start(player, `strategy deep --board 4x5 --effort 24 --json ${flags}`, { cwd: player.folder }).done;
    const [one, all] = [await play('--jobs 1 --tree one.json'), await play('--tree all.json')];
    expect([one.status, all.status, all.out]).toEqual([0, 0, one.out]);
    expect(player.read('all.json')).toBe(player.read('one.json'));
  });

  test.runIf(availableParallelism() > 1)('suggests fewer jobs when a thread runs out of memory', async () => {
    const player = newPlayer();
    player.write(
      'hog.cjs',
      "for (const all = []; !require('worker_threads').isMainThread; ) all.push(Array(1e5).fill(0));",
    );
    const env = { NODE_OPTIONS: '--max-old-space-size=64 --require ./hog.cjs' };
    const { status, err } = await start(player, 'strategy deep --board 5x7 --jobs 2', { cwd: player.folder, env }).done;
    const complaint = err.replace(/^Working: .*\n/gm, '');
    expect([status, complaint]).toEqual([1, 'There is not enough memory for 2 threads. Try --jobs 1.\n']);
  });

  test.each([1, 2])('shows progress on a long search with --jobs %i, and stops at Ctrl-C', async (jobs) => {
    const search = start(newPlayer(), `strategy entropy --board 5x10 --jobs ${jobs}`);
    await search.shows('err', 'Working: ');
    search.child.kill('SIGINT');
    expect(await search.done).toMatchObject({ signal: 'SIGINT', out: '' });
  });

  test('stops a bot that never answers at Ctrl-C', async () => {
    const player = newPlayer();
    player.write('bot.mjs', "export default () => { console.error('Thinking'); for (;;); };");
    const search = start(player, 'strategy bot.mjs', { cwd: player.folder });
    await search.shows('err', 'Thinking');
    search.child.kill('SIGINT');
    expect(await search.done).toMatchObject({ signal: 'SIGINT', out: '' });
  });

  test('loads a bot saved as .js or .ts when run from source, with no package.json above it', async () => {
    const player = newPlayer();
    player.write('last.js', 'export const last = (list) => list.at(-1);');
    player.write('bot.js', "import { last } from './last.js'; export default ({ candidates }) => last(candidates);");
    player.write('bot.ts', 'export default ({ candidates }: { candidates: number[][] }) => candidates[0];');
    const play = (bot, command) =>
      start(player, `strategy ${bot} --board 2x2 --json`, { cwd: player.folder, command }).done;
    for (const [bot, opening] of Object.entries({ 'bot.js': 'BB', 'bot.ts': 'GG' })) {
      const out = expect.stringContaining(`"opening":"${opening}"`);
      expect(await play(bot, FROM_SOURCE)).toMatchObject({ status: 0, err: '', out });
    }
    expect(await play('bot.ts', COMMAND)).toMatchObject(
      process.features.typescript ? { status: 0 } : { status: 1, err: expect.stringContaining('needs Node 22.18') },
    );
  });

  test('names the line at which a bot threw', async () => {
    const player = newPlayer();
    player.write('bot.mjs', 'export default ({ clues }) => {\n  return clues[0].guess;\n};');
    const { status, err } = await start(player, 'strategy bot.mjs', { cwd: player.folder }).done;
    expect([status, err]).toEqual([1, expect.stringMatching(/\nAt line 2 of .*bot\.mjs\n$/)]);
  });
});
