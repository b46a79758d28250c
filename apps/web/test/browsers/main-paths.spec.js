import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatCode, parsePuzzleId } from '@codebreaker/engine';
import { listCandidates } from '@codebreaker/solver';
import { test as base, expect } from '@playwright/test';
import { BUILT_SITE, challenge, serve } from '../site.ts';
import { LAUNCHERS } from './launch.js';
import { playerAt } from './player.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async player({}, use, info) {
    const site = await serve(BUILT_SITE);
    const tab = await LAUNCHERS[info.project.name](site.url);
    try {
      const player = playerAt(tab, site.url);
      await use(player);
      await writeFile(info.outputPath('last.png'), await tab.screenshot());
      expect(await player.faults()).toEqual([]);
    } finally {
      await tab.close();
      site.stop();
    }
  },
});

const PUZZLE = 'PUZPJKSGXS4Z4FPH3AH';

const expectForm = (player) => expect.poll(() => player.names('select')).toContain('Slot 4');

async function typeGuess(player, guess) {
  await expectForm(player);
  const before = await player.rows();
  await player.type(`${guess}\n`);
  await expect.poll(player.rows).toHaveLength(before.length + 1);
}

test('the drop-downs play a game, and its review follows', async ({ player }) => {
  await player.open(challenge('ROGG'));
  await expectForm(player);
  for (const [row, guess] of ['Brown Red Green Orange', 'Red Orange Green Green'].entries()) {
    for (const [index, label] of guess.split(' ').entries()) await player.choose(`Slot ${index + 1}`, label);
    // Two presses on one spot in quick succession would be a double tap.
    await sleep(600);
    await player.press('Submit');
    await expect.poll(player.rows).toHaveLength(row + 1);
  }
  expect(await player.rows()).toEqual(['4 correct, 0 misplaced', '1 correct, 2 misplaced']);
  await expect.poll(player.text).toContain('You won in 2 guesses');
  // Only the solver can say anything of a row.
  await expect.poll(player.text).toMatch(/Row 1 was a good guess/);
});

test('a match hides its code, and scores a game', async ({ player }) => {
  await player.open('./?view=match');
  await expect.poll(player.text).toContain('Start the match');
  await player.press('Start the match');
  await expectForm(player);
  await player.type('rogg\n');
  await expect.poll(player.text).toContain('Pass the phone');
  await player.type('\n');
  await typeGuess(player, 'rogg');
  await expect.poll(player.text).toContain('Player Two broke the code in 1 guess');
});

test('a puzzle gives a hint, and is solved', async ({ player }) => {
  const { rules, clues } = parsePuzzleId(PUZZLE);
  await player.open(`./?puzzle=${PUZZLE}`);
  await expectForm(player);
  await player.press('Hint');
  await expect.poll(player.text).toContain('Show me');
  await player.type(`${formatCode(rules, listCandidates(rules, clues)[0])}\n`);
  await expect.poll(player.text).toContain('Solved in 1 try, with 1 hint');
});

test('typing plays a game, with a hint and a reload on the way', async ({ player }) => {
  await player.open(challenge('GGGG'));
  await typeGuess(player, 'nnoo');
  const hint = /row 1 has no key pegs/i;
  expect(await player.text()).not.toMatch(hint);
  await player.press('Hint');
  await expect.poll(player.text).toMatch(hint);

  await player.reload();
  await expect.poll(player.rows).toEqual(['0 correct, 0 misplaced']);
  await expect.poll(player.text).toMatch(hint);
  await typeGuess(player, 'gggg');
  await expect.poll(player.text).toContain('You won in 2 guesses');

  await player.open('./?view=stats');
  await expect.poll(player.text).toMatch(/1 played|played 1/i);
});
