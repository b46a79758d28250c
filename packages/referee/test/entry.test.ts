import { formatCode, parseBoard, parseCode } from '@codebreaker/engine';
import { parsePeg } from '@codebreaker/engine/notation/code';
import { expect, test } from 'vitest';
import { afterGuess, begin, completeDraft, erase, fill, moveTo, slotToHold, typePeg, withCode } from '../src/entry.ts';
import { blankNotes } from '../src/notebook.ts';

const rules = parseBoard('classic');
const pegOf = (letter) => (letter === '.' ? null : parsePeg(rules, letter));
const notesOf = (letters, held = []) => ({ ...blankNotes(rules), draft: [...letters].map(pegOf), held });
const show = ({ draft }) => draft.map((peg) => (peg === null ? '.' : formatCode(rules, [peg]))).join('');

/** A letter is typed, `<` erases, and a digit chooses that slot. */
function press(notes, keys) {
  return [...keys].reduce((entry, key) => {
    if (key === '<') return erase(entry);
    return /\d/.test(key) ? moveTo(entry, key - 1) : typePeg(entry, pegOf(key));
  }, begin(notes));
}

test.each([
  ['RYYN', [], '<', 'RYY.'],
  ['RYYN', [], '<<<', 'R...'],
  ['RYYN', [], '<<<<GBRY', 'GBRY'],
  ['RYYN', [], '<<<<<G', 'G...'],
  ['RYYN', [], 'G<', '.YYN'],
  ['RYYN', [], 'GB<<', '..YN'],
  ['RYYN', [], '2<', 'R.YN'],
  ['RYYN', [], '2<<<<GBRY', 'GBRY'],
  ['....', [], '3GBR<', '..GB'],
  ['....', [], '3GBR<<', '..G.'],
  ['.B..', [], 'G<', '.B..'],
  ['RYYN', [3], '<', 'RY.N'],
  ['RYYN', [0], '<<<<GBO', 'RGBO'],
  ['RYYN', [1], '2<', 'R.YN'],
  ['G.B.', [], 'RO', 'GRBO'],
  ['G.B.', [], 'ROYY', 'ROYY'],
  ['GYB.', [1], 'RON', 'RYON'],
  ['..BG', [], '2ROY', 'OYBG'],
  ['RYYN', [], 'GB', 'GBYN'],
])('from %s, holding %j, the keys %s give %s', (draft, held, keys, expected) => {
  expect(show(press(notesOf(draft, held), keys).notes)).toBe(expected);
});

test('Hold means the peg just typed, though the cursor has jumped a held one', () => {
  const next = afterGuess(notesOf('RYYN', [1]));
  expect(slotToHold(press(next, 'O'))).toBe(0);
  expect(slotToHold(press(next, 'OG'))).toBe(2);
  expect(slotToHold(press(next, 'OG2'))).toBe(1);
});

test('no other color ever comes to sit under a lock', () => {
  const notes = notesOf('RY..', [1]);
  expect(withCode(notes, parseCode(rules, 'GGGG'))).toEqual(notesOf('GYGG', [1]));
  expect(press(notes, '2B').notes).toEqual(notesOf('RB..'));
  expect(press(notes, '2Y').notes).toEqual(notes);
});

test.each([
  ['....', [], 'GGGG'],
  ['RR..', [], 'RRGG'],
  ['RYYN', [2], 'GGYG'],
])('filling %s, holding %j, with green gives %s', (draft, held, expected) => {
  expect(show(fill(begin(notesOf(draft, held)), pegOf('G')).notes)).toBe(expected);
});

test('a guess leaves only the held pegs, still held', () => {
  expect(afterGuess(notesOf('RYYN', [0, 2]))).toEqual(notesOf('R.Y.', [0, 2]));
});

test('a draft is a code only when it is full, and legal on its board', () => {
  expect(completeDraft(rules, notesOf('RYYN'))).toEqual(parseCode(rules, 'RYYN'));
  expect(() => completeDraft(rules, notesOf('R.YN'))).toThrow('Fill slot 2 first.');
  expect(() => completeDraft(rules, notesOf('.Y..'))).toThrow('Fill slots 1, 3 and 4 first.');
  expect(() => completeDraft(parseBoard('classic', { repeats: false }), notesOf('RYYN'))).toThrow(/repeat/);
});
