import { formatCode, parseCode, score } from '@codebreaker/engine';
import { inWords } from '@codebreaker/messages';
import { expect, test } from 'vitest';
import { position } from '../games.ts';
import { boardsUpTo, candidates, check, games, parts } from '../plain.ts';
import { bestGuessHint } from '../../src/coach/best-guess.ts';

function hintAt(text, draft?, options = {}) {
  const [rules, clues] = position(text);
  const pegs = typeof draft === 'string' ? parseCode(rules, draft) : draft;
  const hint = inWords(bestGuessHint(rules, clues, { draft: pegs, ...options }));
  const charts = hint.splits?.charts.map(({ label, guess }) => `${label} ${formatCode(rules, guess)}`);
  return { ...hint, rules, charts };
}

const SIX = 'classic NRGO=1,2 NBRG=1,1 NYOR=0,2';

test('with few codes it shows which of them a draft cannot tell apart', () => {
  const { rules, text, charts, splits } = hintAt(SIX, 'RGRO');
  expect(charts).toEqual(['Your guess RGRO', 'Best guess GORO']);
  expect(text).toMatch(/^Best guess: GORO could win\. .* After RGRO, you might still have 2 to choose from\.$/);
  expect(splits.charts[0].lines[0].codes.map((code) => formatCode(rules, code))).toEqual(['GGRO', 'OGRO']);
  expect(splits.charts[1].lines.map(({ size }) => size)).toEqual([1, 1, 1, 1, 1, 1]);
});

test.each([
  ['classic', 'YNYO', /Your YNYO is just as good\.$/],
  ['classic', 'GBRY', /Your GBRY is nearly as good\.$/],
  ['classic', 'GGGG', /276 or fewer\. Perfect play [^A-Z]* After GGGG, you might still have 625 to choose from\.$/],
  ['classic-g2 GBRY=3,0', 'GGGG', /more likely to win in time: 5%, against 0% for GGGG\.$/],
])('on %s it says how %s compares', (rows, draft, ending) => {
  expect(hintAt(rows, draft).text).toMatch(ending);
});

test.each([
  [SIX, undefined],
  [SIX, [0, null, 2, 5]],
  [SIX, 'GORO'],
  ['bulls', [1, 1, 2, 3]],
])('on %s the draft %j is not drawn beside the best guess', (rows, draft) => {
  expect(hintAt(rows, draft).charts).toEqual([expect.stringMatching(/^Best guess/)]);
});

test('one code needs no picture', () => {
  expect(hintAt(`${SIX} RGRO=1,2`, 'GGGG')).toMatchObject({ text: 'ROGG must be the secret.', charts: undefined });
});

test('against the dodger it counts whole guesses, and marks the answer that the dodger would give', () => {
  const rows = 'GGBB=0,0 RRYN=1,1 YNYO=1,1';
  const { text, splits } = hintAt(`classic ${rows}`, 'RYOO', { dodging: true });
  expect(text).toMatch(/only 1 of the \d+ codes.* The shortest win takes 2 guesses.* RYOO leaves it 2\.$/);
  expect(splits.charts[0].lines.filter(({ isMarked }) => isMarked)).toMatchObject([{ size: 2 }]);
  expect(hintAt(`classic-g4 ${rows}`, undefined, { dodging: true }).text).toMatch(/That is more than you have left\.$/);
});

test('every line of a picture is true, and a hint survives being stored', () => {
  check(games(boardsUpTo(1296), 0, 3), 40, ({ rules, secret, clues }) => {
    const hint = bestGuessHint(rules, clues, { draft: secret });
    expect(JSON.parse(JSON.stringify(hint))).toEqual(hint);
    const codes = candidates(rules, clues);
    expect(hint.splits === undefined).toBe(codes.length === 1);
    for (const { guess, lines } of hint.splits?.charts ?? []) {
      const groups = parts(codes, guess);
      expect(lines[0].size).toBe(Math.max(...groups.map(({ length }) => length)));
      for (const { correct, misplaced, ...line } of lines) {
        const group = groups.find(
          ([code]) => String(Object.values(score(code, guess))) === String([correct, misplaced]),
        );
        expect([line.size, line.codes]).toEqual([group.length, codes.length <= 12 ? group : undefined]);
      }
    }
  });
});
