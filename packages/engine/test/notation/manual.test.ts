import { readFileSync } from 'node:fs';
import { textOf } from '@codebreaker/messages';
import { expect, test } from 'vitest';
import {
  formatClue,
  formatCode,
  parseBoard,
  parseClue,
  parseCode,
  parseFeedback,
  parseRiddle,
} from '../../src/index.ts';
import { draftRiddle } from '../../src/riddle/riddle.ts';
import { writeBack } from '../../src/words/riddle.ts';

// Reads back the examples of docs/notation.md and of the errors.

const PAGE = readFileSync(new URL('../../../../docs/notation.md', import.meta.url), 'utf8');
const [mini, classic, lock] = ['mini', 'classic', 'lock'].map((name) => parseBoard(name));

/** The code spans from some words of the page up to some others. */
function examples(from, to) {
  const start = PAGE.indexOf(from);
  const spans = [...PAGE.slice(start, PAGE.indexOf(to, start)).matchAll(/`([^`]+)`/g)].map(([, text]) => text);
  if (start === -1 || spans.length === 0) throw new Error(`The page has no examples after "${from}".`);
  return spans;
}

const cluesOf = (text) => {
  const { rules, rows } = parseRiddle(text);
  return rows.map(({ clue }) => formatClue(rules, clue));
};
const counts = (text) => Object.values(parseFeedback(classic, text)).join();

function messageOf(work) {
  try {
    work();
  } catch (error) {
    return error.message;
  }
}

test('the whole riddles', () => {
  const [padlock, unclear] = [...PAGE.matchAll(/```text\n([^`]*)\n```/g)].map(([, text]) => text);
  expect(cluesOf(padlock)).toEqual(['682=1,0', '614=0,1', '206=0,2', '738=0,0', '780=0,1']);
  expect(textOf(writeBack(draftRiddle(unclear)))).toContain(unclear);
  expect(cluesOf(examples('Many riddles forget', 'leaves')[0])).toHaveLength(4);
});

test.each(examples('| Layout', '\n\n'))('%s has the row 513=2,0', (text) => {
  expect(cluesOf(text.replaceAll('⏎', '\n'))[0]).toBe('513=2,0');
});

test.each(examples('Lines such as', 'change that'))('%s changes the board', (line) => {
  const row = /color/i.test(line) ? 'RGB 1,0' : '123 1,0';
  const { rules, obeyed } = parseRiddle(`${line}\n${row}`);
  expect(obeyed).toEqual([{ line: 1, text: line }]);
  expect(rules.key).not.toBe(parseRiddle(row).rules.key);
});

test.each(examples('## Codes', 'are the same'))('%s is RGB', (text) => {
  expect(formatCode(mini, parseCode(mini, text))).toBe('RGB');
});

test.each(examples('| Kind', '\n\n'))('%s is 1 correct and 2 misplaced', (text) => {
  expect(counts(text)).toBe('1,2');
});

test.each([
  ['- No pins is', '\n', '0,0'],
  ['- `oo`', 'are no pins', '0,0'],
  ['are no pins too', 'is one misplaced', '0,1'],
  ['- `Fermi Bagel`', 'is one correct', '1,0'],
  ['- `2 right but', '\n', '1,1'],
  ['than two counts.', '\n', '1,1'],
  ['The bare tally', '\n', '1,0'],
])('the examples after %j', (from, to, wanted) => {
  expect(new Set(examples(from, to).map(counts))).toEqual(new Set([wanted]));
});

test('what could mean two things is refused', () => {
  const table = PAGE.slice(PAGE.indexOf('| Refused')).split('\n\n')[0];
  const texts = table
    .split('\n')
    .flatMap((row) => [...row.split('|')[1].matchAll(/`([^`]+)`/g)].map(([, text]) => text));
  expect(texts.length).toBeGreaterThan(5);
  expect(texts.filter((text) => !messageOf(() => counts(text)))).toEqual([]);
});

test.each(examples('an arrow or a space:', '\n'))('%s is a clue', (text) => {
  expect(parseClue(/^\d/.test(text) ? lock : mini, text)).toMatchObject({ correct: 1, misplaced: 0 });
});

test.each([
  ['a riddle', (text) => parseRiddle(text)],
  ['a clue', (text) => parseClue(lock, text)],
  ['a code', (text) => parseCode(classic, text)],
  ['feedback', (text) => parseFeedback(classic, text)],
])('the error for %s has examples that can be read', (_, parse) => {
  const offered = [...messageOf(() => parse('junk')).matchAll(/such as (.+?)(?:, | \(|\.$)/g)];
  expect(offered).not.toEqual([]);
  for (const [, text] of offered) expect(parse(text)).toBeDefined();
});
