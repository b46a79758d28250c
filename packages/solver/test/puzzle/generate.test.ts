import { formatClue, InputError, parseBoard } from '@codebreaker/engine';
import { describe, expect, test } from 'vitest';
import { position } from '../games.ts';
import { allCodes } from '../plain.ts';
import { checkProof, countSteps } from '../proofs.ts';
import { countCandidates, explain, generatePuzzle, gradePuzzle, SolverError } from '../../src/index.ts';
import { hardestLevel } from '../../src/puzzle/room.ts';

const LEVELS = [1, 2, 3, 4, 5];

/** Returns the length of its proof. */
function checkPuzzle(rules, level, seed) {
  const puzzle = generatePuzzle(rules, { level, seed });
  const { clues, answer } = puzzle;
  const shown = `${rules.key} ${clues.map((clue) => formatClue(rules, clue)).join(' ')}`;
  const proof = explain(rules, clues, { level });
  expect(proof, shown).toMatchObject({ level, unproved: [], codes: [answer] });
  if (level > 1) expect(explain(rules, clues, { level: level - 1 }).unproved, shown).not.toEqual([]);
  expect(gradePuzzle(rules, clues), shown).toEqual({ ...puzzle, level });
  expect(clues.map(({ guess }) => guess)).not.toContainEqual(answer);
  for (const index of level >= 3 ? clues.keys() : []) {
    expect(countCandidates(rules, clues.toSpliced(index, 1)), shown).toBeGreaterThan(1);
  }
  if (rules.pegs <= 4) expect(checkProof(rules, allCodes(rules), clues, proof.steps), shown).toEqual([answer]);
  return countSteps(proof.steps);
}

describe('generatePuzzle', () => {
  test('makes each level on classic, and the proofs lengthen with the level', () => {
    const rules = parseBoard('classic');
    const medians = LEVELS.map(
      (level) => [0, 1, 2, 3, 4].map((seed) => checkPuzzle(rules, level, seed)).sort((one, other) => one - other)[2],
    );
    for (const level of [1, 2, 3, 4]) expect(medians[level], String(medians)).toBeGreaterThan(medians[level - 1]);
  });

  test.each(['lock', 'mini-blanks', 'bulls', '5x10', '7x2', '6x7-norepeats'])('makes each level on %s', (board) => {
    for (const level of LEVELS) checkPuzzle(parseBoard(board), level, 1);
  });

  test.each(
    ['2x2', '2x3', '2x4', '2x10', '3x2', '3x3', '4x2'].concat(
      ['2x2', '2x3', '2x4', '3x3', '3x4', '3x5', '4x4'].map((size) => `${size}-norepeats`),
    ),
  )('makes the levels that %s has room for, and refuses the others', (board) => {
    const rules = parseBoard(board);
    for (const level of LEVELS) {
      if (level <= hardestLevel(rules)) checkPuzzle(rules, level, 1);
      else expect(() => generatePuzzle(rules, { level, seed: 1 })).toThrow(`too small for a puzzle of level ${level}`);
    }
  });

  test('gives the same puzzle for a seed, and another for the next', () => {
    const [first, again, next] = [7, 7, 8].map((seed) => generatePuzzle(parseBoard('lock'), { level: 4, seed }));
    expect(again).toEqual(first);
    expect(next).not.toEqual(first);
  });

  test('takes the name of a technique as people type it', () => {
    const puzzle = generatePuzzle(parseBoard('3x4'), { technique: ' Compare slots', seed: 1 });
    expect(puzzle).toMatchObject({ level: 3, techniques: expect.arrayContaining(['compare-slots']) });
  });

  test.each([
    ['6x7', { level: 1 }, SolverError, 'too large for a puzzle: it has 117,649 codes'],
    ['classic', { level: 6 }, InputError, 'from 1 to 5, not 6'],
    ['classic', { level: 1.5 }, InputError, 'not 1.5'],
    ['classic', { seed: -1 }, InputError, 'seed'],
    ['classic', { technique: 'x-wing' }, InputError, 'Choose nothing-there, none-in-place'],
    ['classic', { technique: 'suppose', level: 2 }, InputError, 'has level 4, not 2'],
    ['2x3-norepeats', { technique: 'missing-pegs' }, SolverError, 'was found on this board. Try classic.'],
  ])('on %s refuses %o', (board, order, kind, message) => {
    const make = () => generatePuzzle(parseBoard(board), { seed: 1, ...order });
    expect(make).toThrow(expect.objectContaining({ name: kind.name, message: expect.stringContaining(message) }));
  });
});

describe('gradePuzzle', () => {
  test('grades the padlock riddle', () => {
    const puzzle = gradePuzzle(...position('lock 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1'));
    expect(puzzle).toMatchObject({ answer: [0, 4, 2], level: 2 });
  });

  test.each([
    ['3x3 GGG=1,0 BBB=2,0', '3 codes fit'],
    ['3x3 GGG=1,0 GGG=2,0', 'No code fits'],
    ['3x3 GGG=1,0 GBB=3,0', 'Row 2 is the answer itself'],
    ['6x7 GGGGGG=1,0', 'too large'],
  ])('refuses %s', (text, message) => {
    expect(() => gradePuzzle(...position(text))).toThrow(message);
  });
});
