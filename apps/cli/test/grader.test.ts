import { parseBoard } from '@codebreaker/engine';
import { review } from '@codebreaker/solver/coach';
import { expect, onTestFinished, test } from 'vitest';
import { createGrader } from '../src/coach.ts';

const [rules, miss, secret] = [parseBoard('mini'), [0, 0, 1], [0, 2, 3]];
const clues = [{ guess: miss, correct: 1, misplaced: 0 }];

test('a thread grades the rows, until it is stopped', async () => {
  const grader = createGrader({ cores: async () => 2 });
  onTestFinished(() => grader.stop());
  await grader.gradeAhead(rules, clues);
  expect(await grader.finishReview(rules, secret, [miss, secret])).toEqual(review(rules, secret, [miss, secret]));
  grader.stop();
  await expect(grader.gradeAhead(rules, clues)).rejects.toThrow('stopped');
});

test('none is started where only one can work, as under ulimit -v', async () => {
  await expect(createGrader({ cores: async () => 1 }).gradeAhead(rules, clues)).rejects.toThrow('no room');
});
