import { fits, formatCode, parseBoard, parseCode, score } from '@codebreaker/engine';

import { textOf } from '@codebreaker/messages';
import { expectedGuesses, listCandidates, listTechniques, partition, playStrategy } from '@codebreaker/solver';
import { CHOOSING_COURSE, readingCourse } from '@codebreaker/solver/courses';
import { HABIT_IDS } from '@codebreaker/solver/words';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { describe, expect, test } from 'vitest';
import { guide } from '../../src/guide/article.ts';
import { GAMES, OPENINGS } from '../../src/guide/examples.ts';

const rules = parseBoard('classic');
const code = (letters) => parseCode(rules, letters);

function cluesOf({ secret, rows }, count = rows.length) {
  return rows.slice(0, count).map(({ guess }) => ({ guess: code(guess), ...score(code(secret), code(guess)) }));
}

/** The codes that fit an example's first rows, as letters. */
const left = (example, count) => listCandidates(rules, cluesOf(example, count)).map((pegs) => formatCode(rules, pegs));
const sorted = (letters) => [...letters].sort().join('');
const countOf = (color, letters) => letters.split(color).length - 1;

const page = collectResultSync(render(guide())).replace(/<!--.*?-->/g, '');
// A peg's letter is no word, and anything else is.
const text = page.replace(/<span class="peg.*?<\/span>|<[^>]*>/g, ' ').replace(/\s+/g, ' ');
const ids = [...page.matchAll(/ id="([\w-]+)"/g)].map(([, id]) => id);

test('the guide opens with a picture, and has at most 1,500 words', () => {
  expect(page).toMatch(/^<article>\s*<h1>.*<\/h1>\s*<div class="pairing"/);
  expect(text.trim().split(' ').length).toBeLessThanOrEqual(1500);
});

test('its links lead somewhere, and each habit and technique has one anchor', () => {
  const links = [...page.matchAll(/href="#([\w-]+)/g)].map(([, id]) => id);
  expect(links).toContain('rules');
  const named = [...HABIT_IDS, ...listTechniques().map(({ id }) => id)];
  expect(ids).toEqual(expect.arrayContaining([...links, ...named]));
  expect(ids).toEqual([...new Set(ids)]);
});

test('every lesson is linked, and none is repeated', () => {
  for (const { id, rule } of [...CHOOSING_COURSE, ...readingCourse()]) {
    expect(page).toContain(`lesson=${id}"`);
    expect(text).not.toContain(textOf(rule));
  }
});

test.each([
  [GAMES.pairs, '0,0 2,1 2,1 1,1 4,0'],
  [GAMES.steps, '2,0 1,1 3,0 2,1 4,0'],
  [GAMES.doubles, '0,1 2,0 0,0 2,0 4,0'],
  [GAMES.sacrifice, '1,1 2,0 0,1 0,2 4,0'],
])('the notes of game %$ speak of the key pegs that the engine gives', (example, feedback) => {
  expect(cluesOf(example).map(({ correct, misplaced }) => `${correct},${misplaced}`)).toEqual(feedback.split(' '));
});

test('the notes count the codes left', () => {
  const counts = Object.values(GAMES).flatMap((game) => game.rows.slice(1).map((_, at) => left(game, at + 1).length));
  expect([...text.matchAll(/(\d+) codes? left\./g)].map(([, count]) => Number(count))).toEqual(counts);
});

describe('what a note concludes is true of every code that fits so far', () => {
  const lacks = (colors) => (letters) => ![...colors].some((color) => letters.includes(color));
  const has = (colors) => (letters) => [...colors].every((color) => letters.includes(color));
  const like = (pattern) => (letters) => pattern.test(letters);
  const uses = (count, colors) => (letters) => [...colors].filter((color) => letters.includes(color)).length === count;
  const madeOf = (pattern) => (letters) => pattern.test(sorted(letters));

  test.each([
    [GAMES.pairs, 1, [lacks('GB')]],
    [GAMES.pairs, 2, [madeOf(/[NO](RYY|RRY)/)]],
    [GAMES.pairs, 3, [madeOf(/ORYY|NRRY/)]],
    [GAMES.pairs, 4, [madeOf(/NRRY/)]],
    [GAMES.steps, 1, [uses(2, 'GBRY')]],
    [GAMES.steps, 2, [like(/...Y/), has('N')]],
    [GAMES.steps, 3, [like(/N(B.|.R)Y/), lacks('G')]],
    [GAMES.steps, 4, [like(/..R./), has('O')]],
    [GAMES.doubles, 1, [uses(1, 'GBRY'), like(/[^G][^B][^R][^Y]/)]],
    [GAMES.doubles, 2, [(letters) => [...letters].some((peg) => countOf(peg, letters) > countOf(peg, 'GBRYNNOO'))]],
    [GAMES.doubles, 3, [lacks('OG'), like(/NN../)]],
    [GAMES.doubles, 4, [like(/NN(BB|YY)/)]],
    [GAMES.sacrifice, 3, [like(/R[RYO]B[YO]/)]],
    [GAMES.sacrifice, 4, [like(/.[^R].[^Y]/), has('Y')]],
  ])('conclusion %$', (example, row, conclusions) => {
    for (const holds of conclusions) expect(left(example, row).filter((letters) => !holds(letters))).toEqual([]);
  });
});

test('a guess that plays out a hypothesis could be the code', () => {
  for (const example of [GAMES.pairs, GAMES.sacrifice]) {
    for (const row of [2, 3]) expect(left(example, row - 1)).toContain(example.rows[row - 1].guess);
  }
  for (const row of [3, 4]) expect(left(GAMES.doubles, row - 1)).toContain(GAMES.doubles.rows[row - 1].guess);
});

describe('the prose', () => {
  const codes = listCandidates(rules, []);

  test('counts the codes, and those with a repeat', () => {
    const plain = codes.filter((pegs) => new Set(pegs).size === 4).length;
    expect(text).toContain(`There are ${codes.length.toLocaleString('en')} codes`);
    expect(text).toContain(`${Math.round(100 * (1 - plain / codes.length))}% of codes have one`);
  });

  test('is right that five guesses are always enough', () => {
    expect(playStrategy(rules, 'knuth').worst).toBe(5);
  });

  test('is right that the game of small steps changes one peg at a time', () => {
    const guesses = cluesOf(GAMES.steps, 4).map(({ guess }) => guess);
    for (const row of [1, 2, 3]) {
      expect(guesses.slice(0, row).map((earlier) => score(earlier, guesses[row]).correct)).toContain(3);
    }
  });

  test('is right that the guess that cannot win tells all six apart', () => {
    const clues = cluesOf(GAMES.sacrifice, 3);
    const outsider = code(GAMES.sacrifice.rows[3].guess);
    expect(clues.every((clue) => fits(outsider, clue))).toBe(false);
    expect(partition(rules, clues, outsider).map(({ size }) => size)).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test.each(OPENINGS)('has the figures for $guess', ({ guess, mostLeft, average }) => {
    expect(Math.max(...partition(rules, [], code(guess)).map(({ size }) => size))).toBe(mostLeft);
    const perfect = expectedGuesses(rules, [], { guess: code(guess) });
    expect([perfect.expectedGuesses.toFixed(2), perfect.exact]).toEqual([average.toFixed(2), true]);
  });
});
