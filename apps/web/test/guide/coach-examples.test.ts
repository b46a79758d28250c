import { formatCode, parseBoard, parseClue, parseCode } from '@codebreaker/engine';
import { listCandidates, listTechniques } from '@codebreaker/solver';
import { listHabits } from '@codebreaker/solver/words/habit-titles';
import { expect, test } from 'vitest';
import { checkMarks } from '../../../../packages/solver/test/proofs.ts';
import { HABIT_EXAMPLES, marksOf, TECHNIQUE_EXAMPLES } from '../../src/guide/coach-examples.ts';
import { reviewOf } from '../../src/guide/coach-reference.ts';

const rules = parseBoard('classic');

test.each(listHabits())('the example of $id has that habit', ({ id }) => {
  expect(reviewOf(HABIT_EXAMPLES[id]).rows.at(-1).lesson.habit).toBe(id);
});

/** What each example says of the code. */
const MORALS = {
  'nothing-there': /^[^GB]+$/,
  'none-in-place': /^[^G][^B][^R][^Y]$/,
  'all-there': /^(?=.*G.*G)(?=.*B)(?=.*R)/,
  'count-one-row': /^(?!.*B.*B)/,
  'last-choice': /^O[NO]+$/,
  'slots-left': /^[^G]+G$/,
  'full-code': /^(?=.*G.*G)(?=.*B.*B)/,
  'only-peg-left': /^..R.$/,
  'already-placed': /^[^Y][^N]R[^O]$/,
  'rest-are-in': /^(?=.*R)(?=.*Y)/,
  'rest-are-out': /^(?=.*G)[^BRY]+$/,
  'missing-pegs': /^(?=.*O)[^Y]+$/,
  'in-place-or-out': /^[^R]+$/,
  'check-a-row': /^(?!GBYN)/,
  'compare-slots': /^..N.$/,
  'compare-pegs': /^(?=.*O)[^R]+$/,
  'add-rows': /^[^NO]+$/,
  'one-swap': /^BOYY$/,
  suppose: /^[^G]/,
};

test.each(listTechniques())('the example of $id is true of every code that fits', ({ id }) => {
  const clues = TECHNIQUE_EXAMPLES[id].clues.split(' ').map((clue) => parseClue(rules, clue));
  const codes = listCandidates(rules, clues).map((code) => formatCode(rules, code));
  expect(codes).not.toEqual([]);
  expect(codes.filter((code) => !MORALS[id].test(code))).toEqual([]);
  // A check is drawn as if the guess were the code.
  const drawn = id === 'check-a-row' ? [parseCode(rules, 'GBYN')] : listCandidates(rules, clues);
  checkMarks(clues, marksOf(TECHNIQUE_EXAMPLES[id]), drawn, id);
});
