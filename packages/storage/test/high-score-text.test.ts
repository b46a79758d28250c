import { InputError, parseBoard } from '@codebreaker/engine';
import { parseName } from '@codebreaker/engine/results/high-score';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damagedText } from '../../engine/test/arbitraries.ts';
import { formatHighScore, parseHighScore } from '../src/high-score-text.ts';

const read = (text) => parseHighScore(parseBoard('mini'), text);

test.each([
  'Ada Lovelace\n4\n',
  '4\nAda Lovelace',
  'Ada Lovelace 4',
  'Ada Lovelace\t4',
  'Ada Lovelace,4',
  'Ada Lovelace; 4',
  'Ada Lovelace: 4',
  'Ada Lovelace - 4',
  '4 - Ada Lovelace',
  '\ufeffAda Lovelace\r\n4\r\n',
  'Ada Lovelace\r4\r',
  '\n\n  Ada Lovelace  \n\n 4 \n\n',
  'Name,Score\nAda Lovelace,4',
  'Name,Score\nAda Lovelace\n4',
  'Score;Name\r\n4;Ada Lovelace',
  '"Name","Score"\n"Ada Lovelace","4"',
  'Name,Score,\nAda Lovelace,4,\n,,\n',
  'Ada Lovelace\n04',
  'Ada Lovelace\n４',
  'Name,Score\nAda Lovelace 4',
  'Ada Lovelace\n4.0',
])('%j is Ada Lovelace, 4', (text) => {
  expect(read(text)).toEqual({ name: 'Ada Lovelace', score: 4 });
});

test.each([
  ['7\n4', '7'],
  ['Name,Score\n7,4', '7'],
  ['Name,Score\n4', 'Name,Score'],
  ['Lovelace, Ada, 4', 'Lovelace, Ada'],
  ['"Lovelace, Ada",4', 'Lovelace, Ada'],
  ['"Ada,4",4', 'Ada,4'],
  ['Agent 7,4', 'Agent 7'],
  ['Agent 47 4', 'Agent 47'],
  ['2 Fast, 4', '2 Fast'],
  ['Zoë 🦊: 4', 'Zoë 🦊'],
])('%j is the name %j', (text, name) => {
  expect(read(text)).toEqual({ name, score: 4 });
});

test.each(['', '\ufeff', ' \r\n\n', 'Name,Score\n'])('%j is no record', (text) => {
  expect(read(text)).toBeUndefined();
});

test.each([
  ['7 4', 'ambiguous'],
  ['Ada,4,10', 'ambiguous'],
  ['10;4;Ada', 'ambiguous'],
  ['Ada,47,4', 'ambiguous'],
  ['Ada,2026-12-01,4', 'ambiguous'],
  ['"Ada","4","10"', 'ambiguous'],
  ['Name,Score\nAda,4,10', 'ambiguous'],
  ['Ada 4 10', 'ambiguous'],
  ['Ada: 4 of 10', 'ambiguous'],
  ['Ada,４,10', 'ambiguous'],
  ['Ada', 'both a name and a score'],
  ['4', 'both a name and a score'],
  ['Ada,4\nGrace,3', 'Neither of its lines is just a score'],
  ['Ada\n4\nGrace\n3', '4 lines'],
  ['Name,Score\nAda,about 4', 'both a name and a score'],
  ['Ada\n11', 'out of range'],
  ['Ada\n0', 'out of range'],
  ['Ada -4', 'out of range'],
  ['Ada 3.5', 'out of range'],
  ['\x1b[2JAda\n4', 'control characters'],
  [`${'A'.repeat(41)}\n4`, 'at most 40'],
])('%j is refused: %s', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('every legal name reads back as written', () => {
  const names = fc.oneof(
    fc.string({ unit: 'grapheme' }).filter((text) => !/[\u2028\u2029]/.test(text)),
    fc.string({ unit: fc.constantFrom(...'0123456789,;:- ".') }),
  );
  fc.assert(
    fc.property(names, fc.integer({ min: 1, max: 10 }), (text, score) => {
      const record = { name: parseName(text), score };
      expect(read(formatHighScore(record))).toEqual(record);
    }),
    { numRuns: 2000 },
  );
});

test('damaged text gives a legal record, none, or a clear error', () => {
  fc.assert(
    fc.property(damagedText('Ada Lovelace\n4\n', 'Name,Score\r\n"Ada, L",4'), (text) => {
      let record;
      try {
        record = read(text);
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      if (record) expect(read(formatHighScore(record))).toEqual(record);
    }),
    { numRuns: 3000 },
  );
});
