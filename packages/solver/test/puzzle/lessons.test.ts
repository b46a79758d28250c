import { parseBoard, parseClue, seededRandom } from '@codebreaker/engine';
import { describe, expect, test } from 'vitest';
import { generatePuzzle, gradePuzzle } from '../../src/index.ts';
import { readingCourse } from '../../src/coach/course/courses.ts';
import { listExamples } from '../../src/coach/course/examples.ts';
import { taughtBy } from '../../src/puzzle/path.ts';
import { Workbench } from '../../src/puzzle/workbench.ts';

test('the path never goes down a level, and each lesson starts on a small board and ends on four pegs', () => {
  const levels = readingCourse().map(({ level }) => level);
  expect(levels).toEqual(levels.toSorted());
  for (const { drills } of readingCourse()) {
    const [first, last] = [drills[0], drills.at(-1)].map(({ board }) => parseBoard(board));
    expect(first.pegs).toBeGreaterThanOrEqual(3);
    expect(first.colors.length ** first.pegs).toBeLessThanOrEqual(256);
    expect(last.pegs).toBe(4);
  }
});

describe.each(readingCourse())('$id', ({ id, level, drills }) => {
  function checkNeedsIt(rules, puzzle) {
    expect(puzzle).toMatchObject({ level, techniques: expect.arrayContaining([id]) });
    expect(taughtBy(id, rules)).toEqual(expect.arrayContaining(puzzle.techniques));
    const bench = new Workbench(rules, seededRandom(0), { left: Infinity });
    const others = taughtBy(id, rules).filter((other) => other !== id);
    expect(bench.reach(others, puzzle.clues).isSolved).toBe(false);
  }

  test('has a short worked example that needs it, and nothing taught later', () => {
    const [{ rules, clues, proof, focus }] = listExamples(id);
    checkNeedsIt(rules, gradePuzzle(rules, clues));
    expect(proof.steps.length).toBeLessThanOrEqual(5);
    expect(proof.steps.find(({ label }) => label === focus).technique).toBe(id);
  });

  test('has drills that need it, and nothing taught later', () => {
    for (const rules of drills.map(({ board }) => parseBoard(board))) {
      checkNeedsIt(rules, generatePuzzle(rules, { technique: id, seed: 1 }));
    }
  });
});

test.each(readingCourse().slice(0, 4))("a drill for $id never has its example's code", ({ id }) => {
  const [{ rules, clues }] = listExamples(id);
  const answers = Array.from({ length: 60 }, (_, seed) => generatePuzzle(rules, { technique: id, seed }).answer);
  expect(answers).not.toContainEqual(gradePuzzle(rules, clues).answer);
});

test('the first drills take only what the first lesson says: rows with no key pegs, and the color that is left', () => {
  const [{ id, drills, points }] = readingCourse();
  expect(points[0]).toSay('proof.last-choice.lesson');
  for (const rules of drills.map(({ board }) => parseBoard(board))) {
    for (let seed = 0; seed < 10; seed++) {
      const { clues, techniques } = generatePuzzle(rules, { technique: id, seed });
      expect(techniques).toEqual(['nothing-there', 'last-choice']);
      expect(clues.filter(({ correct, misplaced }) => correct + misplaced > 0)).toEqual([]);
    }
  }
  expect(generatePuzzle(parseBoard('lock'), { technique: id, seed: 1 }).techniques).toContain(id);
});

test('two correct and two misplaced is one step of level 3', () => {
  const rules = parseBoard('classic');
  const clues = ['YBYO=1,3', 'YOBY=2,2'].map((clue) => parseClue(rules, clue));
  expect(gradePuzzle(rules, clues)).toMatchObject({ level: 3, techniques: ['one-swap'] });
});
