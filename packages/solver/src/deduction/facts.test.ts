import { parseBoard, parseClue, randomCode, score, seededRandom } from '@codebreaker/engine';
import { describe, expect, test } from 'vitest';
import { findFacts, nextFact } from './facts.ts';

function position(text) {
  const [board, ...clues] = text.split(' ');
  const rules = parseBoard(board);
  return [rules, clues.map((clue) => parseClue(rules, clue))] as const;
}

describe('findFacts', () => {
  test('gives a fact as plain data', () => {
    const facts = findFacts(...position('classic NRGO=1,2 NBRG=1,1 NYOR=0,2'));
    expect(facts[0]).toEqual({ kind: 'count', color: 'B', min: 0, max: 0, rows: [1, 2], text: expect.any(String) });
    expect(facts).toContainEqual({
      kind: 'slot',
      slot: 4,
      colors: 'GO',
      rows: [1, 2, 3],
      text: 'Rows 1, 2 and 3 show that slot 4 is green or orange.',
    });
  });

  test.each(['classic', 'bulls', '4x4-norepeats'])('finds nothing to say about an empty board on %s', (board) => {
    expect(findFacts(...position(board))).toEqual([]);
  });

  test.each([
    ['classic GBRY=2,0 NNOO=0,0', 'Row 2 has no key pegs, so brown and orange are out.'],
    ['classic GBRY=0,2', 'Row 1 has only misplaced pegs, so green is not in slot 1.'],
    ['classic GGGG=2,0', 'Row 1 is all green and has two key pegs, so the code has exactly two greens.'],
    ['classic GGBB=1,0', 'Row 1 has two greens but only one key peg, so the code has at most one green.'],
    [
      'classic GGBB=1,0',
      'Row 1 has a spare blue that would count as misplaced, yet no peg does, so blue is not in slot 1.',
    ],
    ['mini RRB=1,2', 'Every peg in row 1 earned a key peg, so the code has exactly two reds and one blue.'],
    ['bulls 1234=0,4', 'Every peg in row 1 earned a key peg, so 1, 2, 3 and 4 are in the code.'],
    ['bulls 1234=1,0', 'Row 1 has no misplaced pegs, so slot 1 is not 2, 3 or 4.'],
    [
      'classic GGBB=1,1 RRYY=0,2',
      'Rows 1 and 2 share no color and hold four key pegs between them, which accounts for the whole code, ' +
        'so brown and orange are out.',
    ],
    [
      'bulls 1234=0,1 5678=1,0',
      'Rows 1 and 2 share no digit and hold two key pegs between them, and the rest of the code needs the two ' +
        'untried digits, so 9 and 0 are in the code.',
    ],
    [
      'classic GBRY=2,0 BGYR=2,0',
      'Rows 1 and 2 differ in every slot and hold four correct pegs between them, so slot 1 is green or blue.',
    ],
    [
      'classic NRGO=1,2 NBRG=1,1',
      'Compared with row 1, row 2 trades one orange for one blue and loses one key peg, ' +
        'so blue is out and orange is in the code.',
    ],
    [
      'classic GBRY=1,1 GBRN=2,1',
      'Rows 1 and 2 differ only in slot 4, and row 2 has one more correct peg, so slot 4 is brown.',
    ],
    [
      'classic GBRY=1,1 GBRN=1,1',
      'Rows 1 and 2 differ only in slot 4 and have the same number of correct pegs, so slot 4 is not yellow or brown.',
    ],
    [
      'mini RRR=1,0 BBB=0,0 WWW=0,0 YYY=0,0',
      "Rows 1, 2, 3 and 4 count every other color and find only one of the code's three pegs, " +
        'so the code has exactly two greens.',
    ],
    [
      'classic OOOO=0,0 RROO=1,0',
      "Row 1 has no key pegs, so orange is out. Only red is left to earn row 2's key peg, " +
        'so the code has exactly one red.',
    ],
    [
      'mini YGW=0,1 YGR=0,0',
      'Row 2 has no key pegs, so red, yellow and green are out. Row 1 has only misplaced pegs, ' +
        'so white is not in slot 3. That leaves only blue for slot 3.',
    ],
    ['classic BNBN=0,2 YRNB=1,0', 'Rows 1 and 2 rule out red.'],
  ])('%s: %s', (clues, text) => {
    expect(findFacts(...position(clues)).map((fact) => fact.text)).toContain(text);
  });

  test('puts an easy proof before a hard one, and a mere cap last', () => {
    const facts = findFacts(...position('classic BNBN=0,2 YRNB=1,0 OOOO=0,0'));
    expect(facts[0]).toMatchObject({ color: 'O', max: 0, rows: [3] });
    expect(facts.at(-1)).toMatchObject({ min: 0, max: 2 });
  });

  test('cites the first of rows that repeat', () => {
    const [rules, [first, second]] = position('classic GBRY=2,0 NNOO=0,0');
    expect(findFacts(rules, [first, first, ...Array(997).fill(second)])[0].rows).toEqual([3]);
  });

  test('pins down the secret of a full board of the largest size', { timeout: 60_000 }, () => {
    const [rules, random] = [parseBoard('7x10'), seededRandom(1)];
    const secret = randomCode(rules, random);
    const guesses = Array.from({ length: 999 }, () => randomCode(rules, random));
    const clues = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
    const slots = findFacts(rules, clues).filter(({ kind }) => kind === 'slot');
    expect(slots.sort((one, other) => one.slot - other.slot).map(({ colors }) => colors)).toEqual(
      secret.map((peg) => rules.colors[peg].letter),
    );
  });
});

describe('nextFact', () => {
  test('skips what a shown fact said in words, and what plainly follows', () => {
    const [rules, clues] = position('classic NNOO=0,0');
    expect(nextFact(rules, clues, [nextFact(rules, clues, [])])).toBeUndefined();
  });

  test('moves on from the facts of earlier rows', () => {
    const [rules, clues] = position('classic NNOO=0,0 GGGG=1,0');
    const shown = structuredClone([nextFact(rules, clues.slice(0, 1), [])]);
    expect(nextFact(rules, clues, shown)).toMatchObject({ color: 'G', min: 1, max: 1, rows: [2] });
  });
});
