import { formatCode, parseBoard, parseClue } from '@codebreaker/engine';
import { listCandidates } from '@codebreaker/solver';
import { expect, test } from 'vitest';
import { CTRL_C, newPlayer } from './terminal.ts';

const classic = parseBoard('classic');

/** Opens the hardest drill of the first lesson, leaves it, and reads its rows off the screen. */
async function openHardest(player) {
  const { out } = await player.type('train --lesson fit-every-row --hardest', ['quit']);
  const rows = [...out.matchAll(/^ \d {2}([A-Z ]{7}) {3}([RWO ]{7})$/gm)];
  const count = (pins, pin) => pins.split(pin).length - 1;
  const clues = rows.map(([, guess, pins]) => `${guess.replaceAll(' ', '')}=${count(pins, 'R')},${count(pins, 'W')}`);
  const [fit] = listCandidates(
    classic,
    clues.map((clue) => parseClue(classic, clue)),
  );
  expect(rows).toHaveLength(4);
  return { fit: formatCode(classic, fit), misfit: rows[0][1] };
}

test('a newcomer is taught the first lesson by its questions, and one drill runs on to the next', async () => {
  const answers = ['g', 'hint', 'NONO', 'y', 'NONG', 'g r', 'show'];
  const { status, out } = await newPlayer().type('train', [...answers, 'help', 'show', 'skip']);
  expect(status).toBe(0);
  expect(out).toMatch(/Finish 3 more games on classic.*Next: Fit every row\..*question 1 of 5.*So far: N O N \./s);
  expect(out).toMatch(/That does not fit.*Hint\..*It fits.*question 5 of 5.*Here is a good guess.*drill 1 of 4/s);
  expect(out).toMatch(/counts as progress\.\n\nNext: Fit every row\. You are at drill 1 of 4.*Next: a level 1 puzzle/s);
  expect(out.match(/Lesson: /g)).toHaveLength(1);
  expect(out).not.toMatch(/Press Enter|black|white/);
});

test('the hardest drill waits for its player, and learns the lesson at once', async () => {
  const player = newPlayer();
  const { fit } = await openHardest(player);
  expect((await player.type('train --lesson fit-every-row --hardest', [fit])).out).toContain('You have learned');
  const { next, choosing } = await player.json('train --path');
  expect([next, choosing.map(({ learned }) => learned)]).toEqual([
    'open-with-a-pair',
    [true, false, false, false, false],
  ]);
  expect((await player.type('train --path')).out).toMatch(/\[x\] Fit every row: 4\.64.*\[ \] Nothing there/s);
});

test('a miss shows the row that objects, and the drill then earns nothing', async () => {
  const player = newPlayer();
  const { fit, misfit } = await openHardest(player);
  const { out } = await player.type('train --lesson fit-every-row --hardest', [misfit, fit]);
  expect(out).toMatch(/That does not fit\. Row (\d) has .*\n \1 {2}[A-Z]/);
  expect(out).toMatch(/It fits\..*Only a first try without help counts/s);
});

test('a terminal waits after each example and task, and can be left there', async () => {
  const { out } = await newPlayer().type('train --lesson vary-your-colors', ['', 'show', 'quit'], { tty: true });
  expect(out.match(/Press Enter/g)).toHaveLength(2);
  expect(out).toMatch(/: codebreaker train\n$/);
  expect((await newPlayer().type('train', [CTRL_C], { tty: true })).out).not.toContain('drill 1');
});

test('plays a lesson on reading the rows', async () => {
  const { out } = await newPlayer().type(['train', '--lesson', 'All there', '--hardest']);
  expect(out).toMatch(/All there: drill 3 of 3.*on classic/s);
});

test.each(['--lesson nope', '--hardest', '--lesson last-codes --path'])('train %s is wrong usage', async (flags) => {
  expect(await newPlayer().type(`train ${flags}`)).toMatchObject({ status: 2, out: '' });
});

test('the number comes after the third game, and in stats', async () => {
  const player = newPlayer();
  const sentence = /On classic, you break a code in \d\.\d guesses, luck aside\./;
  for (const [at, secret] of ['GOYR', 'NNOY', 'RBBY'].entries()) {
    expect((await player.json('stats')).boards.classic?.level).toBeUndefined();
    const { out } = await player.type(`play --board classic --secret ${secret}`, ['2', 'GBRY', 'NNOO', secret, '4']);
    expect(/You need about \d\.\d guesses a game/.test(out)).toBe(at === 2);
  }
  const losses = (await player.json('history')).map(({ loss }) => loss);
  expect((await player.json('stats')).boards.classic.level).toEqual({
    guesses: expect.closeTo(4.34 + losses.reduce((a, b) => a + b) / 3),
    margin: expect.any(Number),
    games: 3,
  });
  for (const command of ['stats', 'train --path']) expect((await player.type(command)).out).toMatch(sentence);
  expect((await player.type('train', ['skip', 'skip'])).out).toMatch(/Next: Fit every row.*Next: mend a mistake/s);
});
