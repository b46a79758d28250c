import { parseBoard, parseCode, randomCode, score, seededRandom } from '@codebreaker/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCodes, boardsUpTo, candidates, check, games, parts } from '../plain.ts';
import { dodge } from '../../src/codes/dodge.ts';
import { advise, describeSum, listCandidates, review } from '../../src/index.ts';
import { review as reviewAsData } from '../../src/coach/review.ts';
import { describeRow } from '../../src/words/commentary.ts';

const classic = parseBoard('classic');
const dodging = true;

/** Tries every line of one guess, then of two, and so on, with no bounds, order or symmetry. */
function bruteForce(rules) {
  const [guesses, memo] = [allCodes(rules), new Map()];
  function kept(codes, guess) {
    const feedback = (part) => score(part[0], guess);
    return parts(codes, guess).sort(
      (a, b) =>
        b.length - a.length ||
        feedback(a).correct - feedback(b).correct ||
        feedback(a).misplaced - feedback(b).misplaced,
    )[0];
  }
  function winsWithin(codes, length) {
    if (length === 1) return codes.length === 1;
    const key = `${length} ${codes.join(' ')}`;
    if (!memo.has(key))
      memo.set(
        key,
        guesses.some((guess) => winsWithin(kept(codes, guess), length - 1)),
      );
    return memo.get(key);
  }
  const shortest = (codes, length = 1) => (winsWithin(codes, length) ? length : shortest(codes, length + 1));
  const after = (codes, guess) => (String(codes) === String(guess) ? 1 : 1 + shortest(kept(codes, guess)));
  return { shortest, after };
}

/** Plays these guesses against the dodger, and then whatever `next` gives, until it gives nothing or the game ends. */
function play(rules, opening, next = () => undefined) {
  const first = typeof opening === 'string' ? opening.split(' ').map((text) => parseCode(rules, text)) : opening;
  const clues = [];
  let secret = randomCode(rules, seededRandom(1));
  while (clues.at(-1)?.correct !== rules.pegs && clues.length < rules.limit) {
    const guess = first[clues.length] ?? next(clues);
    if (!guess) break;
    secret = dodge(rules, clues, guess);
    clues.push({ guess, ...score(secret, guess) });
  }
  const guesses = clues.map(({ guess }) => guess);
  return { clues, reviewed: () => review(rules, secret, guesses, { dodging }) };
}

const byAdvice = (rules) => (clues) => advise(rules, clues, { dodging }).best;

function expectTrueAdvice(rules, clues, plain) {
  const codes = candidates(rules, clues);
  const { best, expectedGuesses, exact } = advise(rules, clues, { dodging });
  expect([expectedGuesses, plain.after(codes, best), exact]).toEqual([plain.shortest(codes), expectedGuesses, true]);
}

test('advice begins a win as short as brute force finds, from any position', () => {
  check(games(boardsUpTo(64), 0, 2), 60, ({ rules, clues }) => expectTrueAdvice(rules, clues, bruteForce(rules)));
});

test.each(['GGBB NNRR', 'GGBB RRYN YNYO', 'GBRY NNOO GGNB', 'GGGG BBBB RRRR YYYN'])(
  'and on classic after %s',
  (opening) => {
    expectTrueAdvice(classic, play(classic, opening).clues, bruteForce(classic));
  },
);

test('each loss is the whole guesses that brute force finds, and there is no luck', () => {
  check(games(boardsUpTo(64), 0, 6), 60, (game) => {
    const { rules } = game;
    const plain = bruteForce(rules);
    const { clues, reviewed } = play(
      rules,
      game.clues.map(({ guess }) => guess),
    );
    const { par, loss, luck, toGo, exact, rows } = reviewed();
    expect([par, par + loss, luck, exact]).toEqual([plain.shortest(allCodes(rules)), rows.length + toGo, 0, true]);
    for (const [at, row] of rows.entries()) {
      const codes = candidates(rules, clues.slice(0, at));
      expect([row.loss, row.luck]).toEqual([plain.after(codes, row.guess) - plain.shortest(codes), 0]);
      expect(plain.after(codes, row.lesson?.try ?? row.best)).toBe(plain.shortest(codes));
      if (row.loss === 0) continue;
      const shown = play(parseBoard(rules.key, { limit: 99 }), [
        ...clues.slice(0, at).map(({ guess }) => guess),
        ...row.shortest,
      ]);
      expect([shown.clues.length - at, shown.clues.at(-1).correct]).toEqual([plain.shortest(codes), rules.pegs]);
    }
  });
});

test('a guess that is best against a random code can cost a guess', () => {
  const [slow, quick] = ['RYOO', 'ONNG'].map((guess) => play(classic, `GGBB RRYN YNYO ${guess}`, byAdvice(classic)));
  expect([slow.clues.length, quick.clues.length]).toEqual([6, 5]);
  expect(advise(classic, slow.clues.slice(0, 3)).best).toEqual(parseCode(classic, 'RYOO'));
  const [long, short] = [slow.reviewed(), quick.reviewed()];
  expect(long).toMatchObject({ par: 5, loss: 1, luck: 0, dodged: true, lead: { rows: [4], loss: 1 } });
  expect(describeSum(long)).toBe('5 perfect play + 1 your choices = 6 guesses');
  const guesses = slow.clues.map(({ guess }) => guess);
  const { notes } = describeRow(classic, reviewAsData(classic, guesses.at(-1), guesses, { dodging: true }), 3);
  expect(notes).toSay('review.shortest', {
    codes: expect.objectContaining({ items: [expect.anything(), expect.anything()] }),
  });
  expect([short.loss, short.lead]).toEqual([0, undefined]);
});

test('with five guesses allowed, advice wins a game that can be won, and says when one cannot', () => {
  const rules = parseBoard('classic-g5');
  const { clues, reviewed } = play(rules, 'GGBB NNRR', byAdvice(rules));
  expect(clues.at(-1).correct).toBe(4);
  expect(reviewed().loss).toBe(0);
  expect(advise(rules, clues.slice(0, 2), { dodging })).not.toHaveProperty('winChance');
  expect(advise(rules, play(rules, 'GGBB NNRR ROYR').clues, { dodging })).toMatchObject({ winChance: 0, exact: true });
});

test.each(['mini', 'classic'])('every review on %s is exact', (board) => {
  const rules = parseBoard(board, { limit: 40 });
  check(fc.nat(), 15, (seed) => {
    const random = seededRandom(seed);
    const fewColors = () => randomCode(rules, random).map((peg, slot, code) => (random(2) ? code[0] : peg));
    expect(play(rules, [], fewColors).reviewed().exact).toBe(true);
  });
});

test.each(['super', 'bulls', '6x8'])('on %s the opening is an estimate, and advice keeps its word', (board) => {
  const rules = parseBoard(board);
  const { expectedGuesses, exact } = advise(rules, [], { dodging });
  const { clues, reviewed } = play(rules, [], byAdvice(rules));
  expect([exact, clues.at(-1).correct]).toEqual([false, rules.pegs]);
  expect(clues.length).toBeLessThanOrEqual(expectedGuesses);
  expect(reviewed()).toMatchObject({ par: clues.length, loss: 0, luck: 0, exact: false });
});

test('999 rows on the largest board', () => {
  const rules = parseBoard('7x10-g999');
  const { clues } = play(rules, 'GGGGGGG BGGGGGG BBGGGGG');
  const guesses = Array.from({ length: 999 }, (_, row) => clues[row % 3].guess);
  const { par, loss, luck, toGo, rows } = review(rules, listCandidates(rules, clues, 1)[0], guesses, { dodging });
  expect([par + loss, luck, rows.at(-1).loss]).toEqual([999 + toGo, 0, 1]);
});

test('a game that the dodger did not answer is refused', () => {
  const [secret, guess] = ['GGBR', 'GGBB'].map((text) => parseCode(classic, text));
  expect(() => review(classic, secret, [guess], { dodging })).toSay('review.notDodger', { row: 1 });
});
