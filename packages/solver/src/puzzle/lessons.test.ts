import { parseBoard, seededRandom } from '@codebreaker/engine';
import { describe, expect, test } from 'vitest';
import { generatePuzzle, gradePuzzle, listLessons, workExample } from '../parts.ts';
import { taughtBy } from './path.ts';
import { Workbench } from './workbench.ts';

test('the path never goes down a level, and each lesson starts on two or three pegs', () => {
  const levels = listLessons().map(({ level }) => level);
  expect(levels).toEqual(levels.toSorted());
  for (const { boards } of listLessons()) expect(parseBoard(boards[0]).pegs).toBeLessThanOrEqual(3);
});

describe.each(listLessons())('$id', { timeout: 60_000 }, ({ id, level, boards }) => {
  function checkNeedsIt(rules, puzzle) {
    expect(puzzle).toMatchObject({ level, techniques: expect.arrayContaining([id]) });
    expect(taughtBy(id)).toEqual(expect.arrayContaining(puzzle.techniques));
    const bench = new Workbench(rules, seededRandom(0), { left: Infinity });
    const others = taughtBy(id).filter((other) => other !== id);
    expect(bench.reach(others, puzzle.clues).isSolved).toBe(false);
  }

  test('has a short worked example that needs it, and nothing taught later', () => {
    const { board, clues, explanation, focus } = workExample(id);
    checkNeedsIt(parseBoard(board), gradePuzzle(parseBoard(board), clues));
    expect(explanation.steps.length).toBeLessThanOrEqual(5);
    expect(explanation.steps.find(({ label }) => label === focus).technique).toBe(id);
  });

  test('has drills that need it, and nothing taught later', () => {
    for (const rules of boards.map((board) => parseBoard(board))) {
      checkNeedsIt(rules, generatePuzzle(rules, { technique: id, seed: 1 }));
    }
  });
});

test.each(listLessons().slice(0, 4))("a drill for $id never has its example's code", ({ id }) => {
  const { board, clues } = workExample(id);
  const rules = parseBoard(board);
  const answers = Array.from({ length: 60 }, (_, seed) => generatePuzzle(rules, { technique: id, seed }).answer);
  expect(answers).not.toContainEqual(gradePuzzle(rules, clues).answer);
});
