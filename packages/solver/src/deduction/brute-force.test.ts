import { fits, formatCode, parseBoard, randomCode, score, seededRandom } from '@codebreaker/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { study } from './argument.ts';
import { allColors, allSlots, at, atLeast, atMost, consequences, holds, keyOf, notAt } from './claim.ts';
import { explain } from './explanation.ts';
import { findConflict, findContradiction, findFacts, nextFact } from './index.ts';
import { rowsOf } from './row.ts';

const BOARDS = ['mini', 'classic', 'bulls', '2x2', '2x7', '3x3', '5x4', '7x2', '6x3'].concat(
  ['4x4', '4x5', '4x6', '5x6'].map((size) => `${size}-norepeats`),
);

function allCodes(rules) {
  let codes = [[]];
  for (let slot = 0; slot < rules.pegs; slot++) {
    codes = codes.flatMap((code) =>
      allColors(rules).flatMap((peg) => (rules.repeats || !code.includes(peg) ? [[...code, peg]] : [])),
    );
  }
  return codes;
}

/** Guesses of the kinds that people make: anything, few colors, untried colors, or the last one changed a little. */
function nextGuess(rules, random, guesses) {
  const last = guesses.at(-1) ?? randomCode(rules, random);
  const untried = allColors(rules).filter((color) => !guesses.flat().includes(color));
  const [one, other, peg] = [random(rules.pegs), random(rules.pegs), random(rules.colors.length)];
  const guess = [
    last.map(() => untried[0] ?? peg),
    last.map((_, slot) => untried[slot % 2] ?? peg),
    last.map((_, slot) => untried[slot] ?? peg),
    last.with(one, peg),
    last.with(one, last[other]).with(other, last[one]),
  ][random(8)];
  return guess && (rules.repeats || new Set(guess).size === rules.pegs) ? guess : randomCode(rules, random);
}

/** Checks seeded games. With `mistakes`, about a third of the rows have the feedback of some other secret. */
function forGames(rules, { runs, rows = [1, 5], mistakes = false }, check) {
  const property = fc.property(fc.noBias(fc.integer()), fc.integer({ min: rows[0], max: rows[1] }), (seed, length) => {
    const random = seededRandom(seed);
    const secret = randomCode(rules, random);
    const guesses = [];
    while (guesses.length < length) guesses.push(nextGuess(rules, random, guesses));
    const clues = guesses.map((guess) =>
      mistakes && random(3) === 0
        ? { guess, ...score(randomCode(rules, random), randomCode(rules, random)) }
        : { guess, ...score(secret, guess) },
    );
    check(clues, random);
  });
  fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true });
}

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

function isTrueOf(rules, fact, code) {
  if (fact.kind === 'slot') return fact.colors.includes(rules.colors[code[fact.slot - 1]].letter);
  const count = countIn(rules, code, fact.color);
  return count >= fact.min && count <= fact.max;
}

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

function everyClaim(rules) {
  return allColors(rules).flatMap((color) =>
    allSlots(rules).flatMap((n) => [atLeast(color, n + 1), atMost(color, n), at(color, n), notAt(color, n)]),
  );
}

describe.each(BOARDS)('on %s', { timeout: 120_000 }, (board) => {
  const rules = parseBoard(board);
  const codes = allCodes(rules);
  const givens = summarize(rules, codes);

  function checkFacts(clues) {
    const fit = fitting(codes, clues);
    const facts = findFacts(rules, clues);
    const statements = facts.map((fact) => JSON.stringify({ ...fact, rows: undefined, text: undefined }));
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
      expect(fact.text).not.toMatch(/undefined|NaN| {2}|so \.| ,/);
    }
  }

  test('the facts are all there, are tight, and cite the fewest rows that prove them', () => {
    forGames(rules, { runs: 20 }, checkFacts);
  });

  test('the facts of a long game cite no row that could be dropped', () => {
    forGames(rules, { runs: 2, rows: [12, 30] }, checkFacts);
  });

  test('every sentence of every argument follows from the rows and the earlier claims that it names', () => {
    forGames(rules, { runs: 40, rows: [1, 4], mistakes: true }, (clues) => {
      const fit = fitting(codes, clues);
      const known = study(rules, rowsOf(clues));
      const reasons = new Set(everyClaim(rules).flatMap((claim) => known.stepsTo(claim).map(({ reason }) => reason)));
      const unsound = [...reasons].filter(({ rows, premises = [], claims }) =>
        fit(rows.map(({ number }) => number)).some(
          (code) => premises.every(({ claim }) => holds(claim, code)) && !claims.every((claim) => holds(claim, code)),
        ),
      );
      expect(unsound.map(({ because }) => because)).toEqual([]);
    });
  });

  test('what goes without saying is true', () => {
    for (const claim of everyClaim(rules)) {
      const implied = consequences(rules, claim);
      expect(codes.some((code) => holds(claim, code) && !implied.every((other) => holds(other, code)))).toBe(false);
    }
  });

  test('an argument states its premises first, uses just the cited rows, and reaches the whole fact', () => {
    const pegOf = (letter) => rules.colors.findIndex((color) => color.letter === letter);
    forGames(rules, { runs: 10 }, (clues) => {
      for (const fact of findFacts(rules, clues)) {
        const limit =
          fact.kind === 'count'
            ? { ...fact, color: pegOf(fact.color) }
            : { ...fact, slot: fact.slot - 1, colors: [...fact.colors].map(pegOf) };
        const cited = rowsOf(clues).filter(({ number }) => fact.rows.includes(number));
        const { text, lines } = explain(rules, limit, cited, study(rules, cited));
        expect(text).toBe(fact.text);
        if (lines.length === 0) continue;

        const said = [];
        for (const { reason, claims } of lines) {
          for (const { claim } of reason.premises ?? []) expect(said.map(keyOf), text).toContain(keyOf(claim));
          said.push(...claims);
        }
        expect(new Set(lines.flatMap(({ reason }) => reason.rows)), text).toEqual(new Set(cited));
        const escapes = (code) => said.every((claim) => holds(claim, code)) && !isTrueOf(rules, fact, code);
        expect(codes.some(escapes), text).toBe(false);
      }
    });
  });

  test('hints start with the first fact, never repeat, and run out', () => {
    forGames(rules, { runs: 3, rows: [1, 3] }, (clues) => {
      const facts = findFacts(rules, clues);
      const shown = [];
      for (let fact; (fact = nextFact(rules, clues, shown)); shown.push(fact)) {
        expect(facts).toContainEqual(fact);
        const isNew = (code) => shown.every((old) => isTrueOf(rules, old, code)) && !isTrueOf(rules, fact, code);
        expect(codes.some(isNew)).toBe(true);
      }
      expect(shown[0]).toEqual(facts[0]);
    });
  });

  test('a conflict is minimal, and comes with every change of one row that mends it', () => {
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
      expect(found.text).not.toMatch(/undefined|NaN| {2}|so [.;]| ,/);
      expect(findFacts(rules, clues)).toEqual([]);
    }
    forGames(rules, { runs: 25, mistakes: true }, check);
    forGames(rules, { runs: 2, rows: [12, 20], mistakes: true }, check);
  });

  test('a warning lists every row that the guess contradicts, and names one of them', () => {
    forGames(rules, { runs: 50 }, (clues, random) => {
      const guess = randomCode(rules, random);
      const rows = clues.flatMap((clue, index) => (fits(guess, clue) ? [] : [index + 1]));
      const found = findContradiction(rules, clues, guess);
      expect(found?.rows ?? []).toEqual(rows);
      if (found) expect(rows).toContain(Number(/row (\d+)/.exec(found.text)[1]));
    });
  });
});
