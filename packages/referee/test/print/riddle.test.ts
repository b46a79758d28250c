import { formatCode, parseBoard, parseCode, randomCode, seededRandom } from '@codebreaker/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRules } from '../../../engine/test/arbitraries.ts';
import { boardForAnswer, mayBeLetters } from '../../src/print/index.ts';
import { pathOf } from '../../src/puzzles/path.ts';
import { newDevice } from '../device.ts';

test.each([
  ['042', 'lock'],
  ['4 7 1 9', '4-digits-0123456789'],
  ['RGBY', 'classic'],
  ['red red blue', 'mini'],
  ['face', '4-letters-abcdef'],
  ['PIZZA', '5-letters-aeioptz'],
  // With all ten digits these would be too large for a puzzle.
  ['250690', '6-digits-012569'],
  ['7777777', '7-digits-01237'],
])('the answer %s suggests the board %s', (answer, key) => {
  expect(boardForAnswer(answer).key).toBe(key);
});

test.each([
  ['BOB', true, true],
  ['b o b', true, true],
  ['PINK', false, false],
  ['FACE', false, false],
])('the answer %s can be had as letters', (answer, isLetters, isAmbiguous) => {
  const rules = boardForAnswer(answer, { isLetters });
  expect(rules.key).toMatch('-letters-');
  expect(formatCode(rules, parseCode(rules, answer))).toBe(answer.replaceAll(' ', '').toUpperCase());
  expect(mayBeLetters(answer)).toBe(isAmbiguous);
});

test('an answer with too many different symbols is told so, unless its board has no repeats', () => {
  expect(() => boardForAnswer('9081726')).toThrow('7 digits can use only 5 different ones, and this one uses 7');
  expect(() => boardForAnswer('CRACKED')).toThrow('7 letters can use only 5 different ones, and this one uses 6');
  expect(boardForAnswer('9081726', { repeats: false }).colors).toHaveLength(7);
});

test('any code is legal on the board that it suggests', () => {
  fc.assert(
    fc.property(anyRules, fc.integer(), (rules, seed) => {
      const text = formatCode(rules, randomCode(rules, seededRandom(seed)));
      const board = boardForAnswer(text, { repeats: false });
      expect(formatCode(board, parseCode(board, text))).toBe(text);
    }),
    { numRuns: 1000 },
  );
});

test.each(['', '4', '47x9', '12345678'])('"%s" is not an answer', (text) => {
  expect(() => boardForAnswer(text)).toThrow(/is not a code. Type 2 to 7/);
});

test("a maker's own riddle changes nothing in their progress, even solved on their other device", async () => {
  const [here, there] = [newDevice(), newDevice()];
  const rules = parseBoard('lock');
  const answer = parseCode(rules, '042');
  const { clues } = await here.newWindow().puzzles.forAnswer(rules, { answer, level: 2, seed: 1 });
  expect(here.newWindow().puzzles.waiting()).toEqual([]);
  await there.import(here.export());
  for (const device of [here, there]) {
    const { puzzles } = device.newWindow();
    const session = await puzzles.open({ kind: 'rows', rules, clues });
    await session.play({ kind: 'answer', code: answer });
    expect(session.state.status).toBe('solved');
    expect(pathOf(puzzles.all())).toEqual({ ...pathOf([]), finished: [session.state] });
  }
});
