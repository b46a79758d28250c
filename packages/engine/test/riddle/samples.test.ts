import { readFileSync } from 'node:fs';
import { textOf } from '@codebreaker/messages';
import { expect, test } from 'vitest';
import { formatClue, formatCode, InputError, parseRiddle } from '../../src/index.ts';
import { questionsOf } from '../../src/riddle/draft.ts';
import { draftRiddle } from '../../src/riddle/riddle.ts';
import { writeBack } from '../../src/words/riddle.ts';

const SAMPLES = readFileSync(new URL('../riddles.txt', import.meta.url), 'utf8')
  .split(/^@@ /m)
  .slice(1)
  .map((sample) => {
    const [wanted, ...lines] = sample.trimEnd().split('\n');
    return [lines.join('\n'), wanted];
  });

const rowsOf = ({ rules, rows }) =>
  rows
    .map(({ guess, feedback }) =>
      feedback ? formatClue(rules, { guess, ...feedback }) : `${formatCode(rules, guess)}=?`,
    )
    .join(' ');

/** All that could be written above the riddle in the file of samples. */
function outcomesOf(text) {
  try {
    const draft = draftRiddle(text);
    return [rowsOf(draft), `${rowsOf(draft)} on ${draft.rules.key}`];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return ['refused'];
  }
}

test.each(SAMPLES)('%j is %s', (text, wanted) => {
  expect(outcomesOf(text)).toContain(wanted);
});

test('every sample reads back as it is written back, with its gaps or with them filled in', () => {
  for (const [text] of SAMPLES.filter(([, wanted]) => wanted !== 'refused')) {
    const draft = draftRiddle(text);
    const written = textOf(writeBack(draft));
    expect(outcomesOf(written), written).toEqual(outcomesOf(text));
    expect(outcomesOf(written.replaceAll('?,?', '0,1')), written).toContain(rowsOf(draft).replaceAll('?', '0,1'));
  }
});

const ITALIAN =
  'Apri il lucchetto\n682: uno giusto\n614: uno fuori posto\n100 persone: nessuna ci riesce\n780: Uno fuori posto.';

test('rows with the same words are asked once, and a line that is no row is left out', () => {
  const questions = questionsOf(draftRiddle(ITALIAN));
  expect(questions.map(({ line }) => line)).toEqual([2, 3, 4]);
  const draft = draftRiddle(ITALIAN, undefined, [
    { about: questions[0].about, feedback: { correct: 1, misplaced: 0 } },
    { about: questions[1].about, feedback: { correct: 0, misplaced: 1 } },
    { about: questions[2].text },
  ]);
  expect(rowsOf(draft)).toBe('682=1,0 614=0,1 780=0,1');
  expect(draft.skipped.map(({ line }) => line)).toEqual([1, 4]);
});

test.each([
  '682\nUno giusto\ne al suo posto\n614\nUno giusto\nma fuori posto',
  '682=?,?\n614=?,?',
  'Due di 682 sono giusti\nTutti di 614 sono giusti',
  '1 | 682 | 2\n0 | 614 | 2',
  '123 1A0B\n682 same as above\n456 0A1B\n614 same as above',
])('the unclear rows of %j are asked apart', (text) => {
  expect(questionsOf(draftRiddle(text))).toHaveLength(2);
});

test('a line that may be a key is named, and leaving it out lets the rows be read', () => {
  const text = 'Kraak de geheime code\n1234 ●○○';
  const [{ key }] = questionsOf(draftRiddle(text));
  expect(key.line).toBe(1);
  expect(rowsOf(draftRiddle(text, undefined, [{ about: key.text }]))).toBe('1234=1,2');
});

test('each line that is no row is listed as obeyed or as skipped, and a rule is neither', () => {
  const text =
    'Can you open it?\nNo repeats. It is odd.\nGuess | Cows | Bulls\n---|---|---\n513 | 0 | 2\n// 739 | 2 | 0';
  const { rows, obeyed, skipped } = parseRiddle(text);
  expect([rows, obeyed].map((lines) => lines.map(({ line }) => line))).toEqual([[5], [2, 3]]);
  expect(skipped).toEqual([
    { line: 1, text: 'Can you open it?' },
    { line: 2, text: 'It is odd.' },
    { line: 6, text: '// 739 | 2 | 0' },
  ]);
});

test('a story of any length may stand on one line', () => {
  expect(outcomesOf(`${'The night was dark. '.repeat(100)}\n682 1A0B`)).toContain('682=1,0');
});

test("a terminal's colors are not part of a row", () => {
  expect(outcomesOf('\x1b[1;32m682\x1b[0m 1A0B')).toContain('682=1,0');
});
