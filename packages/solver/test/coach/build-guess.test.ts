import { fits, formatCode, formatPhrase, InputError, parseBoard, parseCode, randomCode } from '@codebreaker/engine';
import { seededRandom } from '@codebreaker/engine/seeded-random';
import { describe, expect, test } from 'vitest';
import { forGames, position } from '../games.ts';
import { answerUntilGuess, casualPositions, countWords, pressUntilGuess, within } from '../hints.ts';
import { isTrueOf } from '../proofs.ts';
import { tallyOf } from '../../src/bets/tally.ts';
import { expectedGuesses, giveHint, listCandidates, review } from '../../src/index.ts';

const wordsOf = (rules, hints) => hints.map(({ text }) => formatPhrase(rules, text)).join(' ');
const draftOf = (rules, text) =>
  [...text].map((letter) => (letter === '.' ? null : rules.colors.findIndex((color) => color.letter === letter)));
const press = (text, request, onHint?) => pressUntilGuess(...position(text), onHint, request);

const has = (code, draft) => draft.every((color, slot) => color === null || color === code[slot]);
const countPegs = (draft) => draft.filter((peg) => peg !== null).length;

function checkChain(rules, clues, hints, own = Array(rules.pegs).fill(null)) {
  const fitting = listCandidates(rules, clues);
  expect(fitting).toContainEqual(hints.at(-1).guess);
  let before = own;
  for (const [at, hint] of hints.entries()) {
    for (const claim of hint.told ?? []) expect(fitting.every((code) => isTrueOf(rules, claim, code))).toBe(true);
    expect(fitting.some((code) => has(code, hint.draft))).toBe(hint.kind !== 'misfit');
    for (const row of hint.kind === 'misfit' ? [] : clues) {
      const whites = tallyOf(row, hint.draft).earned.filter((pin) => pin === 'W');
      expect(whites.length).toBeLessThanOrEqual(row.misplaced);
    }
    if (hint.kind === 'ask' || hint.kind === 'misfit') expect(hint.draft).toEqual(before);
    if (hint.kind === 'step' || hint.kind === 'bet') expect(['ask', 'misfit']).toContain(hints[at - 1].kind);
    if (hint.kind === 'bet') {
      expect(wordsOf(rules, [hint])).toMatch(/Say |Try /);
      expect(hint.marks.filter(({ is }) => is === 'out' || is === 'not-here')).toEqual([]);
      expect(hint.draft.filter((peg, slot) => peg !== null && peg !== before[slot])).toHaveLength(1);
    }
    before = hint.draft;
  }
}

describe.each(['mini', 'classic', '4x6-norepeats', '5x4'])('on %s', (board) => {
  const rules = parseBoard(board);

  test('every statement is true, and the last hint has a guess that fits', () => {
    forGames(rules, { runs: 25 }, (clues) => checkChain(rules, clues, pressUntilGuess(rules, clues)));
  });

  test('a player who picks among the choices is right just when a guess can be completed, and gets to one', () => {
    forGames(rules, { runs: 25 }, (clues, random) => {
      const fitting = listCandidates(rules, clues);
      const hints = answerUntilGuess(rules, clues, random);
      for (const { kind, draft } of hints) expect(fitting.some((code) => has(code, draft))).toBe(kind !== 'misfit');
      expect(hints.filter(({ kind }) => kind === 'bet')).toEqual([]);
      for (const [at, { kind, rows }] of hints.entries()) {
        const asked = hints.slice(0, at).findLast(({ question }) => question);
        if (kind === 'misfit' && !asked.technique) expect(rows.length).toBeLessThanOrEqual(2);
      }
      expect(fitting).toContainEqual(hints.at(-1).guess);
    });
  });

  test("so it is from a draft, and the guess keeps as many of the player's pegs as any can", () => {
    forGames(rules, { runs: 40, rows: [1, 4] }, (clues, random) => {
      const draft = randomCode(rules, random).map((color) => (random(3) > 0 ? color : null));
      const hints = pressUntilGuess(rules, clues, (hint) => hint.draft && { draft: hint.draft }, { draft });
      checkChain(rules, clues, hints, draft);
      const kept = (code) => code.filter((color, slot) => color === draft[slot]).length;
      const most = Math.max(...listCandidates(rules, clues).map(kept));
      expect(kept(hints.at(-1).guess)).toBe(most);
      expect(hints[0].kind === 'misfit').toBe(most < countPegs(draft));
      expect(wordsOf(rules, pressUntilGuess(rules, clues, undefined, { draft }))).toBe(wordsOf(rules, hints));
    });
  });
});

test.each(['2x2', '3x3-norepeats', 'lock', 'bulls', 'super', '7x10'])('on %s the hints come to a guess', (board) => {
  const rules = parseBoard(board);
  forGames(rules, { runs: board === '7x10' ? 2 : 10, rows: [0, 5] }, (clues) => {
    const hints = pressUntilGuess(rules, clues);
    const guess = parseCode(rules, formatCode(rules, hints.at(-1).guess));
    expect(clues.every((clue) => fits(guess, clue))).toBe(true);
    expect(wordsOf(rules, hints)).not.toMatch(/undefined|NaN| {2}| [,.:]/);
  });
});

test('on classic the words are few, and the guess is good', () => {
  const rules = parseBoard('classic');
  const random = seededRandom(1);
  const [words, costs] = [[], []];
  for (const clues of casualPositions(rules, 2)) {
    const hints = pressUntilGuess(rules, clues);
    const [ours, best] = [{ guess: hints.at(-1).guess }, {}].map((one) => expectedGuesses(rules, clues, one));
    costs.push(ours.expectedGuesses - best.expectedGuesses);
    words.push(...[...hints, ...answerUntilGuess(rules, clues, random)].map(countWords));
  }
  expect(within(0.5, words)).toBeLessThanOrEqual(14);
  expect(within(0.9, words)).toBeLessThanOrEqual(22);
  expect(costs.reduce((sum, cost) => sum + cost) / costs.length).toBeLessThanOrEqual(0.05);
});

test("the coach completes the best guess that keeps the player's pegs, and the review does not blame them for it", () => {
  const text = 'classic GBRY=0,1 GBNO=0,1';
  const [rules, clues] = position(text);
  const { guess } = press(text, { draft: draftOf(rules, 'GY..') }).at(-1);
  const valueOf = (code) => expectedGuesses(rules, clues, { guess: code }).expectedGuesses;
  const keeping = listCandidates(rules, clues).filter((code) => has(code, draftOf(rules, '.Y..')));
  expect(valueOf(guess)).toBe(Math.min(...keeping.map(valueOf)));

  const guesses = [...clues.map((clue) => clue.guess), parseCode(rules, 'YYYN')];
  const thirdRow = (hintedRows) => review(rules, parseCode(rules, 'NYYN'), guesses, { hintedRows }).rows[2];
  expect(thirdRow([]).verdict).toBe('Slip');
  expect([thirdRow([3]).verdict, thirdRow([3]).lesson]).toEqual(['Good', undefined]);
});

describe('the player', () => {
  const POSITION = 'classic GBRY=0,1 RRNO=1,1';
  const [rules, clues] = position(POSITION);

  function talk(...drafts) {
    const given = [];
    for (const draft of drafts)
      given.push(
        giveHint(rules, clues, { ask: 'step', given: [...given], draft: draftOf(rules, draft), hasForm: true }),
      );
    return given;
  }

  test('is asked for one thing at a time, and told when a row objects', () => {
    expect(talk('....', '...O', '..RO', '...O', 'N..O', 'NG.O').map((hint) => wordsOf(rules, [hint]))).toEqual([
      'Which peg of row 2 got the black key peg?',
      'Which peg of row 2 got the white key peg?',
      'Row 1 has no black key peg, so red cannot be in slot 3.',
      'Which peg of row 2 got the white key peg?',
      'Which peg of row 1 got the white key peg?',
      'Every row agrees so far. Which peg in slot 3 keeps it that way?',
    ]);
  });

  test('keeps their right answers when shown after a wrong one', () => {
    const shown = talk('....', '...O', '..RO', '..RO').at(-1);
    expect(wordsOf(rules, [shown])).toMatch(/^The coach took out red in slot 3\. Say /);
    expect([countPegs(shown.draft), shown.draft[3]]).toEqual([2, 5]);
  });

  test('is asked again after erasing what they were shown', () => {
    expect(talk('....', '....', '....').map(({ kind }) => kind)).toEqual(['ask', 'bet', 'ask']);
  });

  test('is told at once which rows cannot both live with a peg that each allows', () => {
    const [both] = press('classic GBRY=1,1 NOGB=2,0', { draft: draftOf(rules, 'NO..') });
    expect(both).toMatchObject({ kind: 'misfit', rows: [1, 2] });
    expect(wordsOf(rules, [both])).toMatch(/^With orange in slot 2, row 1 cannot get .* without spoiling row 2\.$/);
  });

  test('who finds one of two pegs that a step proves gets both', () => {
    const [, rows] = position('classic GOGB=2,0 GGGG=0,0');
    const given = pressUntilGuess(rules, rows);
    const asked = given.findIndex(({ question }) => question?.kind === 'stays');
    const request = { ask: 'step', given: given.slice(0, asked + 1), draft: draftOf(rules, '.O..'), hasForm: true };
    expect(giveHint(rules, rows, request)).toMatchObject({ kind: 'step', draft: draftOf(rules, '.O.B') });
  });

  test('is asked for no deduction whose premise is out of sight', () => {
    const asked = press('classic RYBO=0,2 GRNY=1,2 YBRG=3,0').filter(({ kind }) => kind === 'ask');
    expect(asked.flatMap(({ technique }) => technique ?? [])).toEqual(['compare-pegs']);
  });

  test('loses nothing by clearing the form', () => {
    expect(press(POSITION, { draft: draftOf(rules, '....') })).toEqual(press(POSITION));
  });

  test('is told that a whole guess of their own fits', () => {
    const hints = press(POSITION, { draft: draftOf(rules, 'NGOO') });
    expect(wordsOf(rules, hints)).toBe('NGOO fits every row, so it could be the code.');
  });

  test('gets the same guess, in other words, by asking again', () => {
    const given = press(POSITION);
    const again = giveHint(rules, clues, { ask: 'step', given });
    expect(again).toMatchObject({ kind: 'done', guess: given.at(-1).guess });
    expect(wordsOf(rules, given)).not.toContain(wordsOf(rules, [again]));
  });

  test('gets a guess that keeps to notes which can be kept, even ones made halfway', () => {
    const all = press(POSITION);
    const given = all.slice(0, 2);
    const slot = given[1].draft.lastIndexOf(null);
    const ruledOut = [[], [], [], []].with(slot, [all.at(-1).guess[slot]]);
    const hints = press(POSITION, { given, ruledOut });
    expect(hints[0].kind).toBe('note');
    expect(hints.at(-1).guess[slot]).not.toBe(ruledOut[slot][0]);
  });

  test('is told which row objects to notes that cannot be kept', () => {
    const hints = press(POSITION, { ruledOut: Array(4).fill([0, 1, 2, 3]) });
    expect(hints[0]).toMatchObject({ kind: 'note', rows: [1] });
    expect(wordsOf(rules, hints)).toContain('No guess that keeps to them can fit row 1.');
  });

  test('is stopped from repeating a color where the board forbids it', () => {
    const [board, rows] = position('4x6-norepeats GBRY=1,1');
    const draft = draftOf(board, 'NN..');
    const hints = pressUntilGuess(board, rows, undefined, { draft });
    expect(wordsOf(board, hints)).toContain('use brown only once');
    checkChain(board, rows, hints, draft);
  });

  test.each([[[9]], [[0, 0, 0, 0, 0]], [[-1]]])('cannot send the draft %j', (draft) => {
    expect(() => giveHint(rules, clues, { ask: 'step', draft })).toThrow(InputError);
  });
});

test('a dead end names the pegs that have nowhere to move', () => {
  const [rules, clues] = position('classic GROG=1,3');
  const hint = giveHint(rules, clues, { ask: 'step', draft: draftOf(rules, '.R..') });
  expect(wordsOf(rules, [hint])).toBe('With red in slot 2, there is no room left for green and green to move.');
});

test('the last guess is called so, and nothing is promised after it', () => {
  for (const [board, isLast] of [
    ['classic-g3', true],
    ['classic-g4', false],
  ]) {
    const [rules, clues] = position(`${board} GBRY=0,1 RRNO=1,1`);
    const given = pressUntilGuess(rules, clues);
    const words = wordsOf(rules, [...given, giveHint(rules, clues, { ask: 'step', given })]);
    expect([words.includes('last guess'), words.includes('see what it gets')]).toEqual([isLast, !isLast]);
  }
});

test('against the dodger a guess could be the code only when no other is left', () => {
  const rules = parseBoard('classic');
  const wordsAt = (text, draft) => wordsOf(rules, press(text, { dodging: true, draft: draftOf(rules, draft) }));
  expect(wordsAt('classic-g3 GBRY=0,1 RRNO=1,1', '')).toMatch(/ fits every row\. This is your last guess\.$/);
  expect(wordsAt('classic RYNO=0,1 OOGB=0,2 GBBR=1,1 NNBG=2,0', 'YGBG')).toContain('could be the code');
});
