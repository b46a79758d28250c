import { formatCode, parseBoard, score } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { allCodes, boardsUpTo, check, games, parts } from '../plain.ts';
import { listCandidates } from '../../src/codes/candidates.ts';
import { pack, unpack } from '../../src/kernel/packed.ts';
import { deadColors, positionAfter } from '../../src/codes/position.ts';
import { colorClasses, lowestByColor, Symmetry } from '../../src/codes/symmetry.ts';

function lowestGuesses(rules, clues) {
  const { codes, played } = positionAfter(rules, clues);
  const dead = deadColors(rules, codes);
  const symmetry = new Symmetry(rules, played, dead);
  const listed = symmetry.keepLowest(lowestByColor(rules, colorClasses(rules, played, dead), Infinity));
  return { symmetry, listed: Array.from(listed, (guess) => unpack(rules, guess)) };
}

test.each([
  ['classic', 'GGGG GGGB GGBB GGBR GBRY'],
  ['bulls', '1234'],
])('the openings of %s are %s', (board, expected) => {
  const rules = parseBoard(board);
  expect(lowestGuesses(rules, []).listed.map((guess) => formatCode(rules, guess))).toEqual(expected.split(' '));
});

test('a guess is dropped only if a lower one that is kept makes parts of the same sizes', () => {
  check(games(boardsUpTo(400), 0, 3), 80, ({ rules, clues }) => {
    const codes = listCandidates(rules, clues);
    const { symmetry, listed } = lowestGuesses(rules, clues);
    expect(allCodes(rules).filter((guess) => symmetry.isLowest(pack(rules, guess)))).toEqual(listed);

    const kept = new Set();
    for (const guess of allCodes(rules)) {
      const sizes = parts(codes, guess).map((part) => `${Object.values(score(part[0], guess))}:${part.length}`);
      if (symmetry.isLowest(pack(rules, guess))) kept.add(String(sizes.sort()));
      else expect(kept.has(String(sizes.sort()))).toBe(true);
    }
  });
});

test('the lowest guess of a class is one that is kept, and makes parts of the same sizes', () => {
  check(games(boardsUpTo(400), 0, 3), 40, ({ rules, clues }) => {
    const codes = listCandidates(rules, clues);
    const { symmetry } = lowestGuesses(rules, clues);
    const sizesOf = (guess) =>
      parts(codes, guess)
        .map((part) => `${Object.values(score(part[0], guess))}:${part.length}`)
        .sort();
    for (const guess of allCodes(rules)) {
      const lowest = symmetry.lowestLike(pack(rules, guess));
      expect(symmetry.isLowest(lowest)).toBe(true);
      expect(sizesOf(unpack(rules, lowest))).toEqual(sizesOf(guess));
    }
  });
});

test('a list longer than its limit is not made', () => {
  const rules = parseBoard('classic');
  expect(lowestByColor(rules, { dead: 0, free: 0 }, 1296)).toHaveLength(1296);
  expect(lowestByColor(rules, { dead: 0, free: 0 }, 1295)).toBeUndefined();
});
