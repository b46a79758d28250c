import { fits, parseBoard, randomCode, score, seededRandom } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { listCandidates } from '../../src/codes/candidates.ts';
import { createDodger, dodge, dodgersAnswer } from '../../src/codes/dodge.ts';
import { partition } from '../../src/codes/partition.ts';

test.each(['mini', 'classic', '3x4-norepeats', '2x2', 'lock'])(
  'on %s it keeps the most codes and never lies',
  (key) => {
    const rules = parseBoard(key);
    const random = seededRandom(7);
    for (let game = 0; game < 10; game++) {
      const clues = [];
      for (let codes = listCandidates(rules, []); clues.at(-1)?.correct !== rules.pegs;) {
        const guess = clues.length % 2 ? codes[random(codes.length)] : randomCode(rules, random);
        const secret = dodge(rules, clues, guess);
        expect(clues.every((clue) => fits(secret, clue))).toBe(true);

        const clue = { guess, ...score(secret, guess) };
        const sizes = {};
        for (const code of codes) {
          const answer = JSON.stringify(score(code, guess));
          sizes[answer] = (sizes[answer] ?? 0) + 1;
        }
        if (clue.correct === rules.pegs) expect(codes).toHaveLength(1);
        codes = codes.filter((code) => fits(code, clue));
        expect(codes).toHaveLength(Math.max(...Object.values(sizes)));
        clues.push(clue);
      }
    }
  },
);

test('classic cannot be won in four: any three guesses leave more than one code', () => {
  const rules = parseBoard('classic');
  const fewest = Math.min(...listCandidates(rules, []).map((guess) => dodgersAnswer(partition(rules, [], guess)).size));
  expect(fewest).toBe(256);
  // A guess has 14 answers, and the dodger keeps at least an even share.
  expect(Math.ceil(Math.ceil(fewest / 14) / 14)).toBeGreaterThan(1);
});

test('one that keeps its codes answers the same, in games that take turns', () => {
  const [remembering, random] = [createDodger(), seededRandom(1)];
  const games = ['classic', 'classic', 'bulls'].map((key) => ({ rules: parseBoard(key), clues: [] }));
  for (let turn = 0; turn < 36; turn++) {
    const { rules, clues } = games[Math.floor(turn / 4) % games.length];
    const guess = turn % 2 === 1 ? clues.at(-1).guess : randomCode(rules, random);
    const secret = dodge(rules, clues, guess);
    expect(remembering(rules, clues, guess)).toEqual(secret);
    clues.push({ guess, ...score(secret, guess) });
  }
});
