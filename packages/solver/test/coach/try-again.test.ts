import { formatCode, parseBoard, parseClue, parseCode } from '@codebreaker/engine';
import { inWords, partsOf } from '@codebreaker/messages';
import { expect, test } from 'vitest';
import { boardsUpTo, candidates, check, exhaustive, games } from '../plain.ts';
import { advise, review } from '../../src/index.ts';
import { tryAgain } from '../../src/coach/try-again.ts';

function retryOf(guess, { board = 'classic', rows = 'GBRY=1,2', played = 'NNOO', better = 'GGYN', ...rest } = {}) {
  const rules = parseBoard(board);
  const code = (text) => parseCode(rules, text);
  const clues = rows.split(' ').map((row) => parseClue(rules, row));
  const request = { guess: code(guess), played: code(played), better: code(better), isLastTry: true, ...rest };
  const retry = tryAgain(rules, clues, request);
  return {
    ...inWords(retry),
    beside: retry.picture?.charts.map(({ guess }) => formatCode(rules, guess)),
  };
}

test.each([
  ['GBRY', /^You had already played GBRY in row 1.* Ask something new\.$/],
  ['GGGG', /^GGGG tests only green\. Test more kinds of peg at once\.$/],
  ['GBNO', /^There are 132 possible codes\. After GBNO, at most \d+ .* there is a better one\.$/],
])('a first miss with %s is told why, and what to do instead', (guess, text) => {
  expect(retryOf(guess, { isLastTry: false })).toMatchObject({ passes: false, text: expect.stringMatching(text) });
});

test('no first miss is shown another guess', () => {
  check(games(boardsUpTo(216), 1, 3), 60, ({ rules, clues }) => {
    const [earlier, { guess }] = [clues.slice(0, -1), clues.at(-1)];
    if (earlier.some(({ correct }) => correct === rules.pegs) || clues.length > rules.limit) return;
    const { passes, text, picture } = tryAgain(rules, earlier, {
      guess,
      played: guess,
      better: advise(rules, earlier).best,
    });
    if (passes) return;
    for (const { code } of partsOf(text)) if (code?.length === rules.pegs) expect(code).toEqual(guess);
    expect(picture).toBeUndefined();
  });
});

test('a guess passes if exhaustive search puts it within 0.05 of the best, and is graded as a review grades it', () => {
  check(games(boardsUpTo(27), 1, 3), 80, ({ rules: limited, secret, clues }) => {
    const rules = parseBoard(limited.key, { limit: 999 });
    const [earlier, { guess }] = [clues.slice(0, -1), clues.at(-1)];
    if (earlier.some(({ correct }) => correct === rules.pegs)) return;
    const [codes, plain] = [candidates(rules, earlier), exhaustive(rules)];
    const extra = plain.after(codes, guess) - plain.least(codes);
    const row = review(
      rules,
      secret,
      clues.map((clue) => clue.guess),
    ).rows.at(-1);

    const retry = tryAgain(rules, earlier, { guess, played: guess, better: row.best, isLastTry: true });
    expect(retry.passes).toBe(20 * extra <= codes.length);
    if (row.lesson) expect(partsOf(retry.text).map(({ code }) => code)).toContainEqual(row.lesson.try);
  });
});

test("the lesson's guess passes, and so does one as good, but not a worse one", () => {
  expect(retryOf('GBNO')).toMatchObject({
    passes: false,
    title: 'Close',
    text: expect.stringMatching(/^That is a good guess, but there is a better one\.[^.]*\.(?!.*\d\.\d)/),
  });
  const passes = (guess) => retryOf(guess, { better: 'GBNO' }).passes;
  expect(['GBNO', 'GBON', 'GRYN', 'NNOO'].map(passes)).toEqual([true, true, false, false]);
});

test('a miss has its own lesson and is shown beside a better guess, and a pass beside what was played', () => {
  expect(retryOf('GGGG')).toMatchObject({
    text: expect.stringContaining('GGGG tests only green'),
    beside: ['GGGG', 'GGYN'],
  });
  expect(retryOf('GGYN')).toMatchObject({
    title: 'Good guess',
    text: expect.stringMatching(/132 possible codes\. After GGYN, at most 26 of them are left\.$/),
    beside: ['GGYN', 'NNOO'],
  });
});

test('at the last guess any code that fits passes, and the best question does not', () => {
  const rows = 'GBRY=3,0';
  const { best } = advise(parseBoard('classic'), [parseClue(parseBoard('classic'), rows)]);
  const question = formatCode(parseBoard('classic'), best);
  expect(retryOf(question, { rows, better: 'GBRN' }).passes).toBe(true);
  expect(retryOf(question, { rows, board: 'classic-g2', better: 'GBRN' })).toMatchObject({
    passes: false,
    text: expect.stringContaining('This was your last guess'),
  });
  expect(retryOf('GBRO', { rows, board: 'classic-g2', better: 'GBRN' })).toMatchObject({
    passes: true,
    title: 'Good guess',
  });
});

test('before the last try, a guess that overlooks a row is shown that row, and no other guess', () => {
  const retry = retryOf('GOYO', { rows: 'GBRY=1,2 NNOO=0,1 GRBN=1,1 GOYB=3,0', better: 'GOYR', isLastTry: false });
  expect(retry).toMatchObject({ passes: false, rows: [expect.any(Number)], beside: undefined });
  expect(retry.text).not.toContain('GOYR');
});
