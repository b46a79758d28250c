import { parseBoard, randomCode, score, seededRandom } from '@codebreaker/engine';
import { describe, expect, test } from 'vitest';
import { position } from '../games.ts';
import { findFacts } from '../../src/index.ts';

describe('findFacts', () => {
  test('gives a fact as plain data', () => {
    const facts = findFacts(...position('classic NRGO=1,2 NBRG=1,1 NYOR=0,2'));
    expect(JSON.parse(JSON.stringify(facts))).toEqual(facts);
    expect(facts.find(({ color }) => color === 'B')).toMatchObject({
      min: 0,
      max: 0,
      rows: [1, 2],
      verdict: 'Proved: blue is out.',
    });
    expect(facts.find(({ slot }) => slot === 4)).toMatchObject({
      colors: 'GO',
      rows: [1, 2, 3],
      verdict: 'Proved: slot 4 holds green or orange.',
    });
  });

  test.each(['classic', 'bulls', '4x4-norepeats'])('finds nothing to say about an empty board on %s', (board) => {
    expect(findFacts(...position(board))).toEqual([]);
  });

  test('puts the strongest fact first and mere caps last, and marks what follows from those before', () => {
    const facts = findFacts(...position('classic OOOO=0,0 RROO=1,0'));
    expect(facts.slice(0, 2).map(({ verdict }) => verdict)).toEqual([
      'Proved: the code has red exactly once.',
      'Proved: orange is out.',
    ]);
    expect(facts.at(-1)).toMatchObject({ min: 0, max: 3, implied: true });
  });

  test('proves in a few steps where a color goes that fills most of a row', () => {
    const { steps } = findFacts(...position('super GGGGB=1,2')).find(({ slot }) => slot === 5);
    expect(steps.map(({ conclusion }) => conclusion)).toEqual([
      'the code has green at least twice',
      'green is in slot 5',
    ]);
  });

  test('cites the first of rows that repeat', () => {
    const [rules, [first, second]] = position('classic GBRY=2,0 NNOO=0,0');
    expect(
      findFacts(rules, [first, first, ...Array(997).fill(second)]).find(({ color }) => color === 'O').rows,
    ).toEqual([3]);
  });

  test('pins down the secret of a full board of the largest size', () => {
    const [rules, random] = [parseBoard('7x10'), seededRandom(1)];
    const secret = randomCode(rules, random);
    const guesses = Array.from({ length: 999 }, () => randomCode(rules, random));
    const clues = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
    const slots = findFacts(rules, clues).filter(({ kind }) => kind === 'slot');
    expect(slots.sort((one, other) => one.slot - other.slot).map(({ colors }) => colors)).toEqual(
      secret.map((peg) => rules.colors[peg].letter),
    );
  });
});
