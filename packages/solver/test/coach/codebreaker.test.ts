import { fits, parseBoard, randomCode, score, seededRandom } from '@codebreaker/engine';
import { textOf } from '@codebreaker/messages';
import { expect, test } from 'vitest';
import { countCandidates } from '../../src/codes/candidates.ts';
import { advise } from '../../src/coach/advice.ts';
import { breakCode, explainChoice } from '../../src/coach/codebreaker.ts';

const rules = parseBoard('mini');

/** Each turn of 60 games, which are the same codes for every strength. */
function turnsOf(strength) {
  const [codes, seeds] = [seededRandom(1), seededRandom(2)];
  return Array.from({ length: 60 }).flatMap(() => {
    const secret = randomCode(rules, codes);
    const turns = [];
    for (let clues = []; clues.length < rules.limit && clues.at(-1)?.correct !== rules.pegs;) {
      const guess = breakCode(rules, clues, { strength, seed: seeds(1e9) });
      const why = explainChoice(rules, clues, guess, strength);
      turns.push({ clues, guess, why: textOf(why) });
      clues = [...clues, { guess, ...score(secret, guess) }];
    }
    return turns;
  });
}

const [beginner, steady, expert] = ['beginner', 'steady', 'expert'].map(turnsOf);

test('each strength needs fewer guesses than the one before', () => {
  expect(beginner.length).toBeGreaterThan(steady.length);
  expect(steady.length).toBeGreaterThan(expert.length);
});

test('the beginner heeds two rows, repeats no guess, and owns up to a row that it broke', () => {
  for (const { clues, guess, why } of beginner) {
    expect(clues.slice(-2).every((clue) => fits(guess, clue))).toBe(true);
    expect(clues.map((clue) => clue.guess)).not.toContainEqual(guess);
    const forgotten = /forgot row (\d+)/.exec(why)?.[1];
    expect(forgotten ? !fits(guess, clues[forgotten - 1]) : clues.every((clue) => fits(guess, clue))).toBe(true);
  }
  expect(beginner.some(({ why }) => why.includes('forgot'))).toBe(true);
});

test('the steady player heeds every row, and counts its choices truly', () => {
  for (const { clues, guess, why } of steady.filter(({ clues }) => clues.length > 0)) {
    expect(clues.every((clue) => fits(guess, clue))).toBe(true);
    expect(Number(/the (\d+) codes/.exec(why)?.[1] ?? 1)).toBe(countCandidates(rules, clues));
  }
});

test("the expert plays the coach's advice", () => {
  for (const { clues, guess } of expert.slice(0, 20)) expect(guess).toEqual(advise(rules, clues).best);
});
