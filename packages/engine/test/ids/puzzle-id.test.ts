import { expect, test } from 'vitest';
import { parseClue } from '../../src/notation/clue.ts';
import { randomCode } from '../../src/code.ts';
import { score } from '../../src/feedback.ts';
import { kindOfInvitation, parseInvitation } from '../../src/game-request.ts';
import { formatPuzzleId, parsePuzzleId } from '../../src/ids/puzzle-id.ts';
import { NAMED_BOARDS, parseBoard } from '../../src/rules.ts';
import { seededRandom } from '../../src/seeded-random.ts';

function puzzleOf(board, rows) {
  const rules = parseBoard(board);
  return { rules, clues: rows.split(' ').map((row) => parseClue(rules, row)) };
}

// Players have shared these. Never edit one.
const FROZEN = [
  ['PUZPJKSGXS4Z4FPH3AH', 'classic', 'YYNB=0,1 RNGB=1,0 RBOG=0,2 YORO=1,2'],
  ['PUZHTX259TS4VGMM353D7', 'lock', '682=1,0 614=0,1 206=0,2 738=0,0 780=0,1'],
  ['PUZHBM1281Z8NZ', '2x3', 'GG=0,0 BR=0,2'],
];
const [[ID]] = FROZEN;

test.each(FROZEN)('%s is still its puzzle on %s', (id, board, rows) => {
  expect(formatPuzzleId(puzzleOf(board, rows))).toBe(id);
  expect(parsePuzzleId(id)).toEqual(puzzleOf(board, rows));
});

test.each([...NAMED_BOARDS, '2x2', '7x10-norepeats-g998', 'box-blanks', '4-letters-abcxyz', '3-colors-risb'])(
  'rows on %s come back as they went in, up to the most that an ID holds',
  (board) => {
    const [rules, random] = [parseBoard(board), seededRandom(1)];
    const secret = randomCode(rules, random);
    const guesses = Array.from({ length: 51 }, () => randomCode(rules, random));
    const clues = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
    for (const count of [1, 4, 50]) {
      const puzzle = { rules, clues: clues.slice(0, count) };
      expect(parsePuzzleId(formatPuzzleId(puzzle))).toEqual(puzzle);
    }
    expect(() => formatPuzzleId({ rules, clues })).toThrow('at most 50 rows');
  },
);

test.each([
  ` ${ID.toLowerCase()}\n`,
  ID.replace(/.{4}/g, '$&-'),
  `Puzzle ID: ${ID}`,
  `https://a.example/?puzzle=${ID}&date=2026-12-25`,
  `Codebreaker level 3 puzzle on classic: solved it in 1 try, with no hints\ncodebreaker puzzle ${ID}`,
])('reads %j', (text) => {
  expect(formatPuzzleId(parsePuzzleId(text))).toBe(ID);
});

test('every wrong character, swap and cut is refused', () => {
  for (let at = 3; at < ID.length; at++) {
    const [before, here, next, after] = [ID.slice(0, at), ID[at], ID[at + 1] ?? '', ID.slice(at + 2)];
    const slips = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'].map((other) => before + other + next + after);
    for (const slip of [...slips, before + next + here + after, before].filter((text) => text !== ID)) {
      expect(() => parsePuzzleId(slip)).toThrow(/typo|not a puzzle ID/);
    }
  }
});

test('given as a game, it is called a puzzle', () => {
  expect(() => parseInvitation(`https://a.example/?puzzle=${ID}`, new Date())).toThrow('That is a puzzle');
});

test.each([
  [ID.toLowerCase(), 'puzzle'],
  [ID.slice(0, -1), 'puzzle'],
  ['puz pjks gxs4 z4fp h3ah', 'puzzle'],
  [`Try this: https://puzworld.example/?puzzle=${ID}&date=2026-12-21`, 'puzzle'],
  ['a7rv-xe6f-4ctk', 'game'],
  ['Game ID: A7RVXE6F4CTK', 'game'],
  ['https://puzworld.example/?game=A7RVXE6F4CTK', 'game'],
  ['codebreaker play --daily 2026-12-21', 'game'],
  ['A puzzle: 682=1,0 614=0,1', undefined],
])('%s is known for what it is', (text, kind) => {
  expect(kindOfInvitation(text)).toBe(kind);
});
