import { InputError, parseBoard } from '@codebreaker/engine';
import { listCandidates, SolverError } from '@codebreaker/solver';
import { expect, onTestFinished, test } from 'vitest';
import { startThread } from '../src/threads/start.ts';

const rules = parseBoard('mini');
const clue = (correct) => ({ guess: [0, 0, 1], correct, misplaced: 0 });

test('a thread answers each call with its value or its own kind of error, until it is stopped', async () => {
  const thread = startThread('coach');
  onTestFinished(() => thread.stop());
  const answers = await Promise.allSettled([
    thread.call('advise', rules, [clue(0), clue(1)]),
    thread.call('listCandidates', rules, [clue(9)]),
    thread.call('listCandidates', rules, [clue(2)]),
  ]);
  expect(answers[0].reason).toBeInstanceOf(SolverError);
  expect(answers[0].reason.message).toMatch(/^No code fits/);
  expect(answers[1].reason).toBeInstanceOf(InputError);
  expect(answers[2].value).toEqual(listCandidates(rules, [clue(2)]));

  const unanswered = thread.call('advise', parseBoard('7x10'), []);
  thread.stop();
  await expect(unanswered).rejects.toThrow('stopped');
  await expect(thread.call('listCandidates', rules, [])).rejects.toThrow('stopped');
});
