import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatClue, formatCode, parseBoard, randomCode, score, seededRandom } from '../packages/engine/src/index.ts';
import { fileAdapter } from '../packages/storage/src/file/adapter.ts';
import { runCommand } from './measure.js';
import { historyEntries, inNewFolder } from './stored-games.js';

/** Input that no player would give on purpose must still end soon, with a result or a clear refusal. */
const CEILING = { seconds: 5, megabytes: 500 };

export function* limitJobs() {
  const forks = gamesSharingAnId(40_000);
  const backup = `{"format":"codebreaker","version":1,"records":[],"unfinished":[],"games":[${forks}]}`;
  yield* statsOf('1 MB of junk lines', Array(500_000).fill('x'));
  yield* statsOf('40,000 games that share an ID', forks);
  yield* importOf('40,000 games that share an ID', backup, { result: (out) => `${JSON.parse(out).games} new` });
  yield* importOf('49 MB of [', '['.repeat(49_000_000), { status: 1, result: refusal(/Cannot read/) });
  yield* transferJobs();
  yield* inNewFolder((_, args) => [
    {
      name: 'play, a line of 100 MB',
      args: args('play'),
      input: `2\n${'R'.repeat(100_000_000)}\n`,
      result: refusal(/over 1000 characters/),
      ceiling: CEILING,
    },
    ...['⑴→', 'R ', '🔴', 'x:'].map((junk) => ({
      name: `explain, 1,990 lines of "${junk}"`,
      args: args('explain', '--json'),
      input: `${`${junk.repeat(24)}\n`.repeat(1990)}123 1A0B`,
      result: (out) => `${JSON.parse(out).clues.length} row`,
      ceiling: CEILING,
    })),
    {
      name: 'solve on 7x10, 60 rows pasted',
      args: args('solve', '--board', '7x10'),
      input: randomRows(parseBoard('7x10'), 60),
      result: (out) => out.match(/Guess \d+/g).at(-1),
      ceiling: CEILING,
    },
  ]);
}

/** As many games as an export within the size limit can hold. */
const transferJobs = () =>
  inNewFolder((folder, args) => {
    const [file, elsewhere] = [join(folder, 'backup.json'), join(folder, 'elsewhere')];
    fileAdapter(folder).append('games', historyEntries(167_000));
    runCommand(args('export', '--output', file));
    const size = `${Math.round(statSync(file).size / 1e6)} MB`;
    const job = { ceiling: { ...CEILING, seconds: 20 }, result: (out) => `${JSON.parse(out).games} new` };
    return [
      { ...job, name: `export, ${size}`, args: args('export', '--output', file), result: () => size },
      {
        ...job,
        name: `import, ${size}`,
        args: ['--data-dir', elsewhere, 'import', file, '--json'],
        reset: () => rmSync(elsewhere, { recursive: true, force: true }),
      },
      { ...job, name: `import, ${size}, onto the same games`, args: args('import', file, '--json') },
    ];
  });

const refusal = (words) => (_, err) => {
  if (!words.test(err)) throw new Error(`That is not the refusal expected: ${err}`);
  return 'refused';
};

const statsOf = (what, entries) =>
  inNewFolder((folder, args) => {
    fileAdapter(folder).append('games', entries);
    const result = (out) => `${JSON.parse(out).played} played`;
    return [{ name: `stats, ${what}`, args: args('stats', '--json'), result, ceiling: CEILING }];
  });

const importOf = (what, text, outcome) =>
  inNewFolder((folder, args) => {
    const file = join(folder, 'backup.json');
    writeFileSync(file, text);
    const reset = () => rmSync(join(folder, 'history'), { recursive: true, force: true });
    return [{ name: `import, ${what}`, args: args('import', file, '--json'), reset, ceiling: CEILING, ...outcome }];
  });

/** One game that went so many ways, as version 1.0 stores it. */
function gamesSharingAnId(count) {
  const rules = parseBoard('classic');
  const miss = (number) => formatCode(rules, [1, ...[1, 6, 36].map((unit) => Math.floor(number / unit) % 6)]);
  const [secret, startedAt] = ['GGGG', '2026-01-01T12:00:00.000Z'];
  const start = {
    version: 1,
    id: 'shared',
    board: 'classic',
    origin: 'random',
    startedAt,
    startedOn: '2026-01-01',
    secret,
  };
  return Array.from({ length: count }, (_, index) =>
    JSON.stringify({ ...start, guesses: [miss(index), miss(Math.floor(index / 216)), secret], finishedAt: startedAt }),
  );
}

function randomRows(rules, count) {
  const random = seededRandom(3);
  const [secret, ...guesses] = Array.from({ length: count + 1 }, () => randomCode(rules, random));
  return guesses.map((guess) => `${formatClue(rules, { guess, ...score(secret, guess) })}\n`).join('');
}
