import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CTRL_C, newPlayer } from './terminal.ts';

/** Row 5 misses the certain code, and row 2 drops what row 1 found. */
async function afterGame() {
  const player = newPlayer();
  const { out } = await player.type('play --board classic --secret GOYR', [
    '2',
    'GBRY',
    'NNOO',
    'GRBN',
    'GOYB',
    'GOYY',
    'GOYR',
    '4',
  ]);
  return { player, out };
}

test('lists what is due, plays it, and has nothing more until a later day', async () => {
  const { player } = await afterGame();
  expect(await player.json('practice')).toEqual([
    {
      board: 'classic',
      clues: ['GBRY=1,2', 'NNOO=0,1', 'GRBN=1,1', 'GOYB=3,0'],
      played: 'GOYY',
      habit: 'missed-certain',
    },
    { board: 'classic', clues: ['GBRY=1,2'], played: 'NNOO', habit: 'dropped-finds' },
  ]);
  expect(await player.json('practice --board mini')).toEqual([]);

  const { status, out, err } = await player.type('practice', ['help', 'oops', 'g o y r', 'GGGG', 'GGGG']);
  expect([status, err]).toEqual([0, expect.stringContaining('not a color')]);
  expect(out).toMatch(
    /Only one code fits.*Good guess\..*back in 3 days.*Not yet\. GGGG tests only green\. Test more kinds of peg at once\. You have one more try.*Missed\. GGGG tests only green/s,
  );
  expect(out).toMatch(/Your guess {2}G G G G +Better {2}G G Y N\n {2}ROOO {2}█{28} 84 +[RWO]{4} {2}█{9} 26\n/);
  expect(out).toContain('Nothing more is due. The next position comes back tomorrow.');
  expect(out).not.toContain('key peg');
  expect(await player.json('practice')).toEqual([]);

  const later = await player.json('practice', { now: Date.now() + 36 * 3_600_000 });
  expect(later).toMatchObject([{ clues: [expect.stringMatching(/^(?!GBRY)....=1,2$/)], habit: 'dropped-finds' }]);
});

test('skipping and leaving lose nothing, and show is a miss with a way to the proof', async () => {
  const { player } = await afterGame();
  for (const lines of [['skip', 'quit'], [CTRL_C], []]) expect((await player.type('practice', lines)).status).toBe(0);
  expect(await player.json('practice')).toHaveLength(2);
  const { out } = await player.type('practice', ['show', 'skip'], { tty: true, columns: 40 });
  expect(out).toMatch(/Here is the code.*back tomorrow.*explain --board classic GBRY=1,2 .*More is waiting/s);
  expect(out.split('\n').filter((line) => line.length > 40 && !line.includes('codebreaker '))).toEqual([]);
});

test('the command that a review suggests tries its row again until it is passed', async () => {
  const { player, out: ending } = await afterGame();
  const [, command] = /Try row 5 again: codebreaker (.*)/.exec(ending);
  expect((await player.type('review')).out).toContain(command);
  const { out } = await player.type(command, ['GOYO', 'GOYR']);
  expect(out).toMatch(/That does not fit.*Try another guess.*was the only code.*comes back tomorrow/s);
  expect(await player.json('practice')).toMatchObject([{ played: 'NNOO' }]);
  expect(await player.type('review --try 7')).toMatchObject({
    status: 2,
    err: expect.stringContaining('this game has 6 rows'),
  });
});

test('a row is never offered again under its own answer', async () => {
  const { player, out: ending } = await afterGame();
  const has = (out) => ({ offer: out.includes('Try row 5 again'), answer: out.includes('GOYR was the only code') });
  expect(has(ending)).toEqual({ offer: true, answer: false });
  expect(has((await player.type('review')).out)).toEqual({ offer: true, answer: false });
  expect(has((await player.type('review --row 5')).out)).toEqual({ offer: false, answer: true });
});

test('games stored by the release are practiced', async () => {
  const player = newPlayer();
  cpSync(new URL('../../../packages/storage/test/frozen/v1/folder', import.meta.url), player.folder, {
    recursive: true,
  });
  expect(await player.json('practice')).toContainEqual(expect.objectContaining({ board: 'classic', played: 'RGRO' }));
});

test('with nothing due it says what practice is, and offers a puzzle', async () => {
  expect(await newPlayer().type('practice')).toMatchObject({
    status: 0,
    out: expect.stringMatching(/^Nothing is due\. Costly rows.*\nSolve a puzzle: codebreaker puzzle\n$/),
  });
});
