import { fits, formatCode, parseBoard, parseCode, score } from '@codebreaker/engine';
import { groupDigits } from '@codebreaker/engine/words';
import {
  expectedGuesses,
  findFacts,
  listCandidates,
  listTechniques,
  partition,
  playStrategy,
} from '@codebreaker/solver';
import { listHabits } from '@codebreaker/solver/words/habit-titles';
import { describe, expect, test } from 'vitest';
import { article } from '../../src/guide/article.ts';
import { GAMES, OPENINGS, TABLES } from '../../src/guide/examples.ts';

const rules = parseBoard('classic');
const code = (letters) => parseCode(rules, letters);

function cluesOf({ secret, rows }, count = rows.length) {
  return rows.slice(0, count).map(({ guess }) => ({ guess: code(guess), ...score(code(secret), code(guess)) }));
}

/** The codes that fit an example's first rows, as letters. */
const left = (example, count) => listCandidates(rules, cluesOf(example, count)).map((pegs) => formatCode(rules, pegs));
const sorted = (letters) => [...letters].sort().join('');
const countOf = (color, letters) => letters.split(color).length - 1;

function textOf(value) {
  if (Array.isArray(value)) return value.map(textOf).join('');
  return value?.strings
    ? value.strings.map((part, at) => part + textOf(value.values[at] ?? '')).join('')
    : String(value);
}

const drawn = [];
const draw = (example) => (drawn.push(example), '');
const page = textOf(article({ table: draw, game: draw, glimpse: () => '', legend: () => '', code: String })).replace(
  /\s+/g,
  ' ',
);

test('the article shows every example once, and its links lead somewhere', () => {
  expect(drawn).toEqual([...Object.values(TABLES), ...Object.values(GAMES)]);
  const ids = [...page.matchAll(/ id="?([\w-]+)/g)].map(([, id]) => id);
  const links = [...page.matchAll(/href="#([\w-]+)/g)].map(([, id]) => id);
  expect(links).toContain('rules');
  expect(ids).toEqual(expect.arrayContaining(links));
});

test.each([...listHabits(), ...listTechniques()])('$id has one anchor', ({ id }) => {
  expect(page.split(` id=${id}>`)).toHaveLength(2);
  expect(page).not.toContain(` id="${id}"`);
});

test.each([
  [TABLES.scoring, '0,0 1,0 1,1 2,2 4,0'],
  [TABLES.duplicates, '1,0 0,1 0,1 2,0 1,2'],
  [TABLES.counting, '1,1 1,1'],
  [TABLES.oneChange, '1,1 2,0 2,1'],
  [TABLES.hypothesis, '1,1 0,3 4,0'],
  [TABLES.doubles, '0,0 1,1 3,0'],
  [GAMES.pairs, '0,0 2,1 2,1 1,1 4,0'],
  [GAMES.steps, '2,0 1,1 3,0 2,1 4,0'],
  [GAMES.doubles, '0,1 2,0 0,0 2,0 4,0'],
  [GAMES.sacrifice, '1,1 2,0 0,1 0,2 4,0'],
])('the notes of $title speak of the key pegs that the engine gives', (example, feedback) => {
  expect(cluesOf(example).map(({ correct, misplaced }) => `${correct},${misplaced}`)).toEqual(feedback.split(' '));
});

test.each(Object.values(GAMES))('each note of $title counts the codes left', (game) => {
  for (const [index, { note }] of game.rows.slice(0, -1).entries()) {
    expect(Number(/(\d+) codes? left\.$/.exec(note)[1])).toBe(left(game, index + 1).length);
  }
});

describe('what a note concludes is true of every code that fits so far', () => {
  const lacks = (colors) => (letters) => ![...colors].some((color) => letters.includes(color));
  const has = (colors) => (letters) => [...colors].every((color) => letters.includes(color));
  const like = (pattern) => (letters) => pattern.test(letters);
  const uses = (count, colors) => (letters) => [...colors].filter((color) => letters.includes(color)).length === count;
  const madeOf = (pattern) => (letters) => pattern.test(sorted(letters));

  test.each([
    [TABLES.counting, 2, [lacks('NO')]],
    [TABLES.oneChange, 1, [uses(2, 'GBRY')]],
    [TABLES.oneChange, 2, [like(/..N./), has('R')]],
    [TABLES.oneChange, 3, [has('O'), lacks('G'), like(/^[^O]/)]],
    [TABLES.hypothesis, 2, [like(/^[^G][^N][^B]/), uses(3, 'GNBO')]],
    [TABLES.doubles, 1, [lacks('GBR')]],
    [TABLES.doubles, 2, [uses(2, 'YNO')]],
    [TABLES.doubles, 3, [madeOf(/NNNY|NYYY/)]],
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

  test('an order that a note calls the only one is', () => {
    expect(left(TABLES.hypothesis, 2).filter(madeOf(/BNOY/)).filter(like(/...Y/))).toEqual(['BONY']);
    expect(left(GAMES.pairs, 3).filter(madeOf(/ORYY/))).toEqual(['RYOY']);
  });
});

test('a guess that plays out a hypothesis could be the code', () => {
  for (const example of [TABLES.hypothesis, GAMES.pairs, GAMES.sacrifice]) {
    for (const row of [2, 3]) expect(left(example, row - 1)).toContain(example.rows[row - 1].guess);
  }
  for (const row of [3, 4]) expect(left(GAMES.doubles, row - 1)).toContain(GAMES.doubles.rows[row - 1].guess);
});

describe('the prose', () => {
  const codes = listCandidates(rules, []);

  test('counts the codes, and those with a repeat', () => {
    const plain = codes.filter((pegs) => new Set(pegs).size === 4).length;
    expect(page).toContain(`only ${plain} of the ${groupDigits(codes.length)} codes`);
    expect(page).toContain(`The other ${Math.round(100 * (1 - plain / codes.length))}% repeat`);
    expect(page).toContain(`cut 1,296 codes down to ${left(GAMES.pairs, 2).length}.`);
  });

  test('is right that five guesses are always enough', () => {
    expect(playStrategy(rules, 'knuth').worst).toBe(5);
  });

  test('is right that a pair with one key peg is not a pair in the code', () => {
    const facts = findFacts(rules, [{ guess: code('GGBR'), correct: 0, misplaced: 1 }]);
    expect(facts).toContainEqual(expect.objectContaining({ color: 'G', max: 1 }));
  });

  test('is right that the game of small steps changes one peg at a time', () => {
    const guesses = cluesOf(GAMES.steps, 4).map(({ guess }) => guess);
    for (const row of [1, 2, 3]) {
      expect(guesses.slice(0, row).map((earlier) => score(earlier, guesses[row]).correct)).toContain(3);
    }
  });

  test('weighs the guess that cannot win against those that can', () => {
    const clues = cluesOf(GAMES.sacrifice, 3);
    const [candidates, outsider] = [listCandidates(rules, clues), code(GAMES.sacrifice.rows[3].guess)];
    expect(clues.every((clue) => fits(outsider, clue))).toBe(false);
    expect(partition(rules, clues, outsider).map(({ size }) => size)).toEqual([1, 1, 1, 1, 1, 1]);

    const best = Math.min(...candidates.map((guess) => expectedGuesses(rules, clues, { guess }).expectedGuesses));
    expect(page).toContain(`you need ${best.toFixed(2)} more guesses on average`);
    for (const guess of candidates) expect(partition(rules, clues, guess).length).toBeLessThan(6);
  });

  test.each(OPENINGS)('has the figures for $guess', ({ guess, mostLeft, average }) => {
    expect(Math.max(...partition(rules, [], code(guess)).map(({ size }) => size))).toBe(mostLeft);
    const perfect = expectedGuesses(rules, [], { guess: code(guess) });
    expect([perfect.expectedGuesses.toFixed(2), perfect.exact]).toEqual([average, true]);
  });
});
