import { parseBoard, parsePuzzleId } from '@codebreaker/engine';
import { textOf } from '@codebreaker/messages';
import { gradePuzzle } from '@codebreaker/solver';
import { rowSetOf } from '@codebreaker/storage';
import { expect, test } from 'vitest';
import { JOBS as coach } from '../../src/jobs.ts';
import { cardPage, makeSheet, parseTitle, sheetPage } from '../../src/print/index.ts';

const mini = parseBoard('mini');
const sheetOf = (order, onProgress = undefined) => makeSheet(coach, { seed: 1, rules: mini, ...order }, onProgress);

test('a range of levels is shared out, the easiest first, and the key is true of each ID', async () => {
  const { puzzles } = await sheetOf({ count: 7, levels: [2, 4] });
  expect(puzzles.map(({ level }) => level)).toEqual([2, 2, 2, 3, 3, 4, 4]);
  for (const { id, answer, level } of puzzles) {
    const { rules, clues } = parsePuzzleId(id);
    expect(gradePuzzle(rules, clues)).toMatchObject({ answer, level });
  }
});

test('no puzzle comes twice, even in another order of its rows or as the example', async () => {
  const { puzzles, example } = await sheetOf({ rules: parseBoard('2x3'), count: 9, levels: [1, 1] });
  expect(new Set([example, ...puzzles].map(({ id }) => rowSetOf(id))).size).toBe(10);
});

test("a lesson's puzzles all need it", async () => {
  const sheet = await sheetOf({ rules: undefined, count: 3, technique: 'compare-slots' });
  for (const { rules, clues } of sheet.puzzles) {
    expect(gradePuzzle(rules, clues).techniques).toContain('compare-slots');
  }
  expect(sheetPage(sheet)).toContain(`<b>${textOf(sheet.lesson.title)}.</b>`);
});

test.each(['mini', 'classic', 'lock', 'bulls', 'super', '7x5', '4x6-norepeats'])(
  'the example on %s is of level 1, and has three or four steps',
  async (board) => {
    for (const seed of [1, 2]) {
      const { example } = await sheetOf({ rules: parseBoard(board), count: 1, levels: [2, 2], seed });
      expect([example.level, example.proof.length]).toEqual([1, expect.toBeOneOf([3, 4])]);
    }
  },
);

test('a card leads to its puzzle only if asked, and then says where, with four light squares around its QR code', async () => {
  const [puzzle] = (await sheetOf({ count: 1 })).puzzles;
  expect(cardPage(puzzle)).not.toMatch(/PUZ|<svg/);
  const opener = { openingOf: (id) => `https://example.com/?puzzle=${id}`, qrCodeOf: () => [[true]] };
  const card = cardPage(puzzle, { opener });
  expect(card).toContain(`into a browser: https://example.com/?puzzle=${puzzle.id}`);
  expect(card).toMatch(/viewBox="0 0 9 9".*d="M4 4h1v1h-1z"/);
});

test('a seed repeats the page, and proofs change only its key', async () => {
  const pageOf = async (order) => sheetPage(await sheetOf({ count: 3, ...order }));
  const [page, proved] = [await pageOf({}), await pageOf({ hasProofs: true })];
  expect(await pageOf({})).toBe(page);
  expect(await pageOf({ seed: 2 })).not.toBe(page);
  const [[front, key], [provedFront, provedKey]] = [page, proved].map((one) => one.split('<section class="key">'));
  expect(provedFront).toBe(front);
  expect([key, provedKey].map((one) => one.split('<h3>').length - 1)).toEqual([0, 3]);
});

test.each([
  [{ count: 201 }, /1 to 200 puzzles, not 201/],
  [{ count: 0 }, /1 to 200/],
  [{ technique: 'guessing' }, /no lesson called/],
  [{ technique: 'suppose', levels: [1, 2] }, /have level 4/],
  [{ rules: parseBoard('2x2'), levels: [1, 2] }, /too small/],
  [{ rules: parseBoard('7x10') }, /too large/],
])('refusal %# comes before any work', async (order, message) => {
  await expect(makeSheet({}, { seed: 1, ...order })).rejects.toThrow(message);
});

test('a board with too few puzzles says so, and repeats none', async () => {
  await expect(sheetOf({ rules: parseBoard('2x2-norepeats'), count: 20 })).rejects.toThrow(/too few different puzzles/);
});

test('progress is told after each puzzle, and can stop the work', async () => {
  const told = [];
  const stopped = sheetOf({ count: 5 }, (made, count) => {
    told.push(`${made}/${count}`);
    if (made === 2) throw new Error('Stop');
  });
  await expect(stopped).rejects.toThrow('Stop');
  expect(told).toEqual(['0/5', '1/5', '2/5']);
});

test('a title stays text, and a page needs no other file', async () => {
  const sheet = await sheetOf({ count: 1 });
  const title = parseTitle(' </title><script>"A" &amp;\n$& ');
  for (const page of [sheetPage(sheet, { title }), cardPage(sheet.puzzles[0], { title })]) {
    expect(page).toContain('>&lt;/title&gt;&lt;script&gt;&quot;A&quot; &amp;amp; $&amp;</h1>');
    expect(page).not.toMatch(/<script|<link|src=|href=|url\(|@import/);
  }
  expect(parseTitle('  ')).toBeUndefined();
  expect(() => parseTitle('x'.repeat(101))).toThrow(/at most 100/);
});
