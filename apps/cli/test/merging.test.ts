import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newPlayer, seeded } from './terminal.ts';

async function carry(from, to) {
  to.write('backup.json', (await from.type('export')).out);
  return to.type('import backup.json');
}

test('a match that went two ways is listed once for each, and either can be opened', async () => {
  const [here, there] = [newPlayer(), newPlayer()];
  await here.type('match --players Ada,Grace', ['RGB', 'RRR']);
  await carry(here, there);
  await there.type('match --resume', ['RGB', 'YYY', 'WWW', 'BBB', 'YYY']);
  await here.type('match --resume', ['WWW']);
  expect((await carry(there, here)).out).toContain('1 match');
  expect(await here.json('match --list')).toMatchObject([
    { number: 1, board: 'mini', players: ['Ada', 'Grace'], scores: [2, 3], status: 'finished' },
    { number: 2, scores: [0, 0], status: 'playing' },
  ]);
  expect((await here.type('match --list')).out).toMatch(/^1 {2}Ada 2, Grace 3 .*finished\)\n2 .*at game 1 of 2/);
  expect((await here.type('match --number 1')).out).toMatch(/Game 2: Ada broke the code in 3[^]*Grace wins the match/);
  expect((await here.type('match --number 2')).out).toContain('Grace, guess 3 of 10');
  expect(await here.type('match --number 3')).toMatchObject({
    status: 1,
    err: 'There is no match 3: you have 2 matches.\n',
  });
});

test('an export that leaves an entry out, and an import that leaves an item behind, exit with 1', async () => {
  const [player, other] = [newPlayer(), newPlayer()];
  await player.type('play --secret RGB', ['2', 'RGB']);
  appendFileSync(join(player.folder, 'history/games.jsonl'), '{"version":1,"id":"cut');
  const { status, out, err } = await player.type('export');
  expect([status, JSON.parse(out).games.length, err]).toEqual([1, 1, expect.stringContaining('not in the export')]);

  other.write('backup.json', JSON.stringify({ ...JSON.parse(out), medals: [] }));
  expect(await other.type('import backup.json')).toMatchObject({
    status: 1,
    out: expect.stringContaining('1 finished game'),
    err: expect.stringContaining('"medals"'),
  });
});

test("a seed's code that was given up sets no record", async () => {
  const player = newPlayer();
  await player.type('play --seed 1', ['2', 'quit']);
  expect((await player.type('play --seed 1', ['2', seeded(1).secret])).out).toContain('this replay sets no record');
  expect(await player.json('highscore')).toBeNull();
});

test("a challenge of one's own making is a replay", async () => {
  const player = newPlayer();
  const { id } = await player.json('challenge RGB');
  await player.type(`play --game ${id}`, ['2', 'RGB']);
  expect(await player.json('stats')).toMatchObject({ played: 1, replays: 1, won: 0 });
});

test("a record's name can be corrected at the menu, until the next game", async () => {
  const player = newPlayer();
  await player.type('play --seed 1', ['2', seeded(1).secret, 'Adda', 'name', 'Ada', '4'], { tty: true });
  expect(player.read('highscore.txt')).toBe('Ada\n1\n');
  await player.type('play --secret RGB', ['2', 'RRR']);
  expect((await player.type('play', ['name', '4'])).err).toContain('Type 1 for the rules');
});

test('a game that was left before its review gets its cost in the statistics', async () => {
  const player = newPlayer();
  const game = { version: 1, id: 'a', board: 'mini', origin: 'random', startedOn: '2026-12-25', secret: 'RGB' };
  const at = '2026-12-25T09:00:00.000Z';
  mkdirSync(join(player.folder, 'history'));
  player.write(
    'history/games.jsonl',
    JSON.stringify({ ...game, guesses: ['RRR', 'RGB'], startedAt: at, finishedAt: at }),
  );
  const { loss } = await player.json('review --secret RGB RRR RGB');
  expect((await player.json('stats')).lossTrend).toEqual([{ from: 1, to: 1, meanLoss: loss }]);
  expect(await player.json('history')).toMatchObject([{ loss }]);
});

test('an import that voids a record gives it to the best win that still counts, and says so', async () => {
  const [there, here] = [newPlayer(), newPlayer()];
  const [one, two] = [seeded(1, 'classic'), seeded(2, 'classic')];
  await there.type('play --board classic --seed 1', ['2', 'quit']);
  await here.type('play --board classic --seed 1 --name Ada', ['2', one.miss, one.secret]);
  await here.type('play --board classic --seed 2', ['2', two.miss, two.miss, two.secret]);
  expect((await carry(there, here)).out).toMatch(
    /The record on classic is now 3 guesses, by Anonymous\. The last one fell/,
  );
  expect(await here.json('highscore --board classic')).toEqual({ name: 'Anonymous', score: 3 });
});

test.each(['match --players computer,Ada', 'puzzle', 'puzzle --json', 'play --board 5x6'])(
  'a seed that `%s` has used sets no record',
  async (command) => {
    const player = newPlayer();
    await player.type(`${command} --seed 5`, command.startsWith('play') ? ['2', 'quit'] : ['quit']);
    const { out } = await player.type('play --board classic --seed 5', ['2', seeded(5, 'classic').secret]);
    expect([out, player.read('highscore-classic.txt')]).toEqual([expect.stringContaining('used this seed'), undefined]);
  },
);
