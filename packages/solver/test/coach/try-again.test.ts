import { formatCode, formatPhrase, parseBoard, parseClue, parseCode } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { boardsUpTo, candidates, check, exhaustive, games } from '../plain.ts';
import { advise, partition, review } from '../../src/index.ts';
import { tryAgain } from '../../src/coach/try-again.ts';

function retryOf(guess, { board = 'classic', rows = 'GBRY=1,2', played = 'NNOO', offered = [], ...rest } = {}) {
  const rules = parseBoard(board);
  const code = (text) => parseCode(rules, text);
  const clues = rows.split(' ').map((row) => parseClue(rules, row));
  const retry = tryAgain(rules, clues, {
    guess: code(guess),
    played: code(played),
    offered: offered.map(code),
    ...rest,
  });
  return {
    ...retry,
    text: formatPhrase(rules, retry.text),
    beside: retry.splits.map(({ guess }) => formatCode(rules, guess)),
  };
}

test('a guess passes if exhaustive search puts it within 0.05 of the best, and is graded as a review grades it', () => {
  check(games(boardsUpTo(27), 1, 3), 80, ({ rules: limited, secret, clues }) => {
    const rules = parseBoard(limited.key, { limit: 999 });
    const [earlier, { guess }] = [clues.slice(0, -1), clues.at(-1)];
    if (earlier.some(({ correct }) => correct === rules.pegs)) return;
    const [codes, plain] = [candidates(rules, earlier), exhaustive(rules)];
    const extra = plain.after(codes, guess) - plain.least(codes);
    const retry = tryAgain(rules, earlier, { guess, played: guess });
    const row = review(
      rules,
      secret,
      clues.map((clue) => clue.guess),
    ).rows.at(-1);

    expect(retry.passes).toBe(20 * extra <= codes.length);
    expect(retry).toMatchObject({ loss: row.loss, verdict: row.verdict, remaining: codes.length });
    expect(retry.splits[0].parts).toMatchObject(partition(rules, earlier, guess).sort((a, b) => b.size - a.size));
    if (row.lesson) expect(retry.better).toEqual(row.lesson.try);
  });
});

test("the lesson's guess passes, and so does one as good, but not a worse one", () => {
  expect(retryOf('GBNO')).toMatchObject({ passes: false, lead: 'Not yet: it costs 0.06', title: 'Very close' });
  const passes = (guess) => retryOf(guess, { offered: ['GBNO'] }).passes;
  expect(['GBNO', 'GBON', 'GRYN', 'NNOO'].map(passes)).toEqual([true, true, false, false]);
});

test('a miss has its own lesson and is shown beside a better guess, and a pass beside what was played', () => {
  expect(retryOf('GGGG', { habit: 'dropped-finds' })).toMatchObject({ habit: 'few-colors', beside: ['GGGG', 'GGYN'] });
  expect(retryOf('GGYN', { habit: 'dropped-finds' })).toMatchObject({
    lead: 'Passed: it costs nothing',
    text: expect.stringMatching(
      /^GGYN leaves at most \d+ of the 132 codes, .* The lesson to keep: build on what you found\.$/,
    ),
    beside: ['GGYN', 'NNOO'],
  });
});

test('at the last guess any code that fits passes, and the best question does not', () => {
  const rows = 'GBRY=3,0';
  const { best } = advise(parseBoard('classic'), [parseClue(parseBoard('classic'), rows)]);
  const question = formatCode(parseBoard('classic'), best);
  expect(retryOf(question, { rows }).passes).toBe(true);
  expect(retryOf(question, { rows, board: 'classic-g2' })).toMatchObject({
    passes: false,
    lead: 'Not yet: it puts the win at risk',
  });
  expect(retryOf('GBRO', { rows, board: 'classic-g2' })).toMatchObject({
    passes: true,
    lead: 'Passed: it is best with so few guesses left',
  });
});
