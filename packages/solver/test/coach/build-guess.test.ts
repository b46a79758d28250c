import { fits, formatCode, formatPhrase, InputError, parseBoard, parseCode, randomCode } from '@codebreaker/engine';
import { describe, expect, test } from 'vitest';
import { checkSentences } from '../bet-sentences.ts';
import { forGames, position } from '../games.ts';
import { casualPositions, pressUntilGuess } from '../hints.ts';
import { isTrueOf } from '../proofs.ts';
import { expectedGuesses, giveHint, listCandidates } from '../../src/index.ts';

const wordsOf = (rules, hints) => hints.map(({ text }) => formatPhrase(rules, text)).join(' ');
const draftOf = (rules, text) =>
  [...text].map((letter) => (letter === '.' ? null : rules.colors.findIndex((color) => color.letter === letter)));
const press = (text, request, onHint?) => pressUntilGuess(...position(text), onHint, request);

function checkMarks(clues, { marks }, guess, isLast) {
  for (const { row, slot, is } of marks) {
    const color = clues[row - 1].guess[slot - 1];
    expect(guess[slot - 1] === color).toBe(is === 'correct');
    if (is !== 'correct') expect(guess.includes(color)).toBe(is !== 'out');
  }
  for (const row of isLast ? new Set(marks.map((mark) => mark.row)) : []) {
    const count = (kind) => marks.filter((mark) => mark.row === row && mark.is === kind).length;
    expect([count('correct'), count('earns')]).toEqual([clues[row - 1].correct, clues[row - 1].misplaced]);
  }
}

function checkChain(rules, clues, hints, own = Array(rules.pegs).fill(null)) {
  const fitting = listCandidates(rules, clues);
  const { guess } = hints.at(-1);
  expect(fitting).toContainEqual(guess);
  expect(new Set(hints.map(({ text }) => String(text))).size).toBe(hints.length);
  const bets = hints.filter(({ kind }) => kind === 'bet');
  expect(bets.map(({ piece }) => piece)).toEqual(bets.map((_, at) => ({ number: at + 1, of: bets.length })));
  let before = own;
  for (const hint of hints) {
    for (const claim of hint.told ?? []) expect(fitting.every((code) => isTrueOf(rules, claim, code))).toBe(true);
    if (hint.kind === 'bet' || hint.kind === 'misfit') checkSentences(rules, clues, hint, before);
    if (hint.kind === 'bet') {
      expect(wordsOf(rules, [hint])).toMatch(/Say |try /);
      checkMarks(clues, hint, guess, hint.guess);
    }
    before = hint.draft ?? before;
    expect(before.every((color, slot) => color === null || color === guess[slot])).toBe(true);
  }
}

describe.each(['mini', 'classic', '4x6-norepeats', '5x4'])('on %s', (board) => {
  const rules = parseBoard(board);

  test('every statement is true, and the last hint has a guess that fits', () => {
    forGames(rules, { runs: 60 }, (clues) => checkChain(rules, clues, pressUntilGuess(rules, clues)));
  });

  test("so it is from a draft, and the guess keeps as many of the player's pegs as any can", () => {
    forGames(rules, { runs: 100, rows: [1, 4] }, (clues, random) => {
      const draft = randomCode(rules, random).map((color) => (random(3) > 0 ? color : null));
      const hints = pressUntilGuess(rules, clues, (hint) => hint.draft && { draft: hint.draft }, { draft });
      checkChain(rules, clues, hints, draft);
      const kept = (code) => code.filter((color, slot) => color === draft[slot]).length;
      const most = Math.max(...listCandidates(rules, clues).map(kept));
      expect(kept(hints.at(-1).guess)).toBe(most);
      expect(hints[0].kind === 'misfit').toBe(most < draft.filter((peg) => peg !== null).length);
      expect(pressUntilGuess(rules, clues, undefined, { draft })).toEqual(hints);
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

test('on classic the way is short, and the guess is good', () => {
  const rules = parseBoard('classic');
  const chains = [...casualPositions(rules, 3)].map((clues) => {
    const hints = pressUntilGuess(rules, clues);
    const [ours, best] = [{ guess: hints.at(-1).guess }, {}].map((one) => expectedGuesses(rules, clues, one));
    return { presses: hints.length, cost: ours.expectedGuesses - best.expectedGuesses };
  });
  const shareWithin = (most) => chains.filter(({ presses }) => presses <= most).length / chains.length;
  expect(shareWithin(6)).toBeGreaterThan(0.5);
  expect(shareWithin(9)).toBeGreaterThanOrEqual(0.9);
  expect(chains.reduce((sum, { cost }) => sum + cost, 0) / chains.length).toBeLessThanOrEqual(0.05);
});

test('a step that only prepares another is followed by it', () => {
  const steps = press('classic NYNB=0,1 GGYR=1,0 NONR=1,0 BRRR=3,0').filter(({ step }) => step);
  expect(steps.length).toBeGreaterThan(1);
  expect(steps.at(-1).told.some((claim) => claim.max === 0 || claim.colors?.length === 1)).toBe(true);
});

describe('the player', () => {
  const POSITION = 'classic GBRY=0,1 RRNO=1,1';
  const [rules, clues] = position(POSITION);

  test('can take over halfway', () => {
    const [first] = press(POSITION);
    const draft = draftOf(rules, 'NG.O');
    const hints = press(POSITION, { given: [first], draft });
    expect(hints[0].piece.number).toBe(1);
    expect(formatCode(rules, hints.at(-1).guess)).toMatch(/NG.O/);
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
    const given = press(POSITION).slice(0, 1);
    const slot = given[0].draft.lastIndexOf(null);
    const ruledOut = [[], [], [], []].with(slot, [given[0].plan.aim[slot]]);
    const hints = press(POSITION, { given, ruledOut });
    expect(hints[0].kind).toBe('note');
    expect(hints.at(-1).guess[slot]).not.toBe(ruledOut[slot][0]);
  });

  test('is told which row objects to notes that cannot be kept', () => {
    const hints = press(POSITION, { ruledOut: Array(4).fill([0, 1, 2, 3]) });
    expect(hints[0]).toMatchObject({ kind: 'note', rows: [1] });
    expect(wordsOf(rules, hints)).toContain('No guess that keeps to them can fit row 1.');
  });

  test('starts from the slots that their notes have settled', () => {
    const text = 'classic GGGG=0,0 RGGG=1,0';
    const hints = press(text, { ruledOut: [[0, 1, 3, 4, 5], [0], [0], [0]] });
    expect(wordsOf(rules, hints)).toContain('You know that slot 1 is red.');
  });

  test('is stopped from repeating a color where the board forbids it', () => {
    const [board, rows] = position('4x6-norepeats GBRY=1,1');
    const draft = draftOf(board, 'NN..');
    const hints = pressUntilGuess(board, rows, undefined, { draft });
    expect(wordsOf(board, hints)).toContain('brown more than once');
    checkChain(board, rows, hints, draft);
  });

  test.each([[[9]], [[0, 0, 0, 0, 0]], [[-1]]])('cannot send the draft %j', (draft) => {
    expect(() => giveHint(rules, clues, { ask: 'step', draft })).toThrow(InputError);
  });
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
