import { fits, formatCode, parseBoard, randomCode, score } from '@codebreaker/engine';
import { describe, expect, test } from 'vitest';
import { forGames } from '../games.ts';
import { allCodes } from '../plain.ts';
import { checkProof, isTrueOf } from '../proofs.ts';
import { allColors, allSlots } from '../../src/deduction/claim.ts';
import { explain, findConflict, findContradiction, findFacts } from '../../src/index.ts';

const BOARDS = [
  'mini',
  'classic',
  'bulls',
  '2x2',
  '2x7',
  '3x3',
  '5x4',
  '7x2',
  '6x3',
  'lock',
  'mini-blanks',
  '3-letters-abcd',
].concat(['4x4', '4x5', '4x6', '5x6'].map((size) => `${size}-norepeats`));

/** Lists the codes that fit any given rows, scoring each code against each row only once. */
function fitting(codes, clues) {
  const fit = clues.map((clue) => codes.map((code) => fits(code, clue)));
  return (rows = clues.map((_, index) => index + 1)) => codes.filter((_, at) => rows.every((row) => fit[row - 1][at]));
}

function subsets(size, count) {
  if (size === 0) return [[]];
  return size > count
    ? []
    : [...subsets(size, count - 1), ...subsets(size - 1, count - 1).map((rows) => [...rows, count])];
}

const countIn = (rules, code, letter) => code.filter((peg) => rules.colors[peg].letter === letter).length;

/** The tightest statement about each color and slot that is true of all the codes. */
function summarize(rules, codes) {
  const counts = rules.colors.map(({ letter }) => {
    const seen = new Set(codes.map((code) => countIn(rules, code, letter)));
    return { kind: 'count', color: letter, min: Math.min(...seen), max: Math.max(...seen) };
  });
  const slots = allSlots(rules).map((slot) => {
    const seen = allColors(rules).filter((color) => codes.some((code) => code[slot] === color));
    return { kind: 'slot', slot: slot + 1, colors: formatCode(rules, seen) };
  });
  return [...counts, ...slots].map((statement) => JSON.stringify(statement));
}

describe.each(BOARDS)('on %s', (board) => {
  const rules = parseBoard(board);
  const codes = allCodes(rules);
  const givens = summarize(rules, codes);

  function checkFacts(clues) {
    const fit = fitting(codes, clues);
    const facts = findFacts(rules, clues);
    const statements = facts.map((fact) => JSON.stringify(fact, ['kind', 'color', 'min', 'max', 'slot', 'colors']));
    const expected = summarize(rules, fit()).filter((statement) => !givens.includes(statement));
    expect(statements.sort()).toEqual(expected.sort());

    for (const fact of facts) {
      const proves = (rows) => fit(rows).every((code) => isTrueOf(rules, fact, code));
      const smaller =
        clues.length <= 5
          ? subsets(fact.rows.length - 1, clues.length)
          : fact.rows.map((_, index) => fact.rows.toSpliced(index, 1));
      expect(proves(fact.rows), fact.text).toBe(true);
      expect(smaller.filter(proves), fact.text).toEqual([]);
      const cited = clues.map((clue, index) => (fact.rows.includes(index + 1) ? clue : undefined));
      const left = checkProof(rules, codes, cited, fact.steps);
      expect(
        left.every((code) => isTrueOf(rules, fact, code)),
        fact.text,
      ).toBe(true);
    }
  }

  test('the facts are all there, are tight, and are proved from the fewest rows', () => {
    forGames(rules, { runs: 20 }, checkFacts);
  });

  test('the facts of a long game cite no row that could be dropped', () => {
    forGames(rules, { runs: 2, rows: [12, 30] }, checkFacts);
  });

  test('explain proves every fact, each step from its own rows and givens', () => {
    forGames(rules, { runs: 20, rows: [1, 6] }, (clues) => {
      const { steps, unproved } = explain(rules, clues);
      expect(unproved).toEqual([]);
      expect(summarize(rules, checkProof(rules, codes, clues, steps))).toEqual(
        summarize(rules, fitting(codes, clues)()),
      );
    });
  });

  test('a conflict is minimal and proved, and comes with every change of one row that mends it', () => {
    function check(clues) {
      const fit = fitting(codes, clues);
      const found = findConflict(rules, clues);
      expect(found === undefined).toBe(fit().length > 0);
      if (!found) return;

      expect(fit(found.conflict)).toEqual([]);
      for (const index of found.conflict.keys()) expect(fit(found.conflict.toSpliced(index, 1))).not.toEqual([]);
      const numbers = clues.map((_, index) => index + 1);
      const fixes = clues.flatMap(({ guess }, index) =>
        fit(numbers.toSpliced(index, 1)).map((code) => JSON.stringify({ row: index + 1, ...score(code, guess) })),
      );
      expect(found.fixes.map((fix) => JSON.stringify(fix))).toEqual([...new Set(fixes)].sort());
      expect(checkProof(rules, codes, clues, found.steps), found.text).toEqual([]);
      expect(findFacts(rules, clues)).toEqual([]);
    }
    forGames(rules, { runs: 25, mistakes: true }, check);
    forGames(rules, { runs: 2, rows: [12, 20], mistakes: true }, check);
  });

  test('a warning lists every row that the guess contradicts, and proves it from one of them', () => {
    forGames(rules, { runs: 50 }, (clues, random) => {
      const guess = randomCode(rules, random);
      const rows = clues.flatMap((clue, index) => (fits(guess, clue) ? [] : [index + 1]));
      const found = findContradiction(rules, clues, guess);
      expect(found?.rows ?? []).toEqual(rows);
      if (!found) return;
      const [step] = found.steps;
      expect(rows).toEqual(expect.arrayContaining(step.rows));
      expect(step.given.every((claim) => isTrueOf(rules, claim, guess))).toBe(true);
      expect(checkProof(rules, codes, clues, [step], step.given)).not.toContainEqual(guess);
    });
  });
});
