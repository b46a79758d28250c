import { InputError, parseBoard, parseClue } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { listCandidates } from '../../src/codes/candidates.ts';
import { SolverError } from '../../src/solver-error.ts';
import { playStrategy } from '../../src/search/play-strategy.ts';
import { nextGuess } from '../../src/search/strategy.ts';

const mini = parseBoard('mini');
const lowest = ({ candidates }) => candidates[0];

/** Plays as `simple` does, except after RRR=2,0. */
const failing = (fail) => (turn) => (turn.clues[0]?.correct === 2 ? fail() : lowest(turn));

test.each(['classic', '3x5-norepeats'])('a bot that plays the lowest code on %s is the simple strategy', (board) => {
  const rules = parseBoard(board);
  expect(playStrategy(rules, lowest, { tree: true })).toEqual(playStrategy(rules, 'simple', { tree: true }));
});

test('a bot may ask the solver', () => {
  const bot = ({ rules, clues }) => nextGuess(rules, clues, 'knuth').guess;
  expect(playStrategy(mini, bot)).toEqual(playStrategy(mini, 'knuth'));
});

test('a bot is told the truth, once for each position, and cannot spoil it', () => {
  const asked = [];
  const { total } = playStrategy(mini, ({ rules, clues, candidates }) => {
    expect(candidates).toEqual(listCandidates(rules, clues));
    asked.push(JSON.stringify(clues));
    clues.pop()?.guess.reverse();
    return Uint8Array.from(candidates.splice(0)[0]);
  });
  expect(total).toBe(playStrategy(mini, 'simple').total);
  expect([asked.length, new Set(asked).size]).toEqual([125, 125]);
});

test('a bot chooses even where a built-in strategy has nothing to choose', () => {
  const rules = parseBoard('3x5-norepeats');
  expect(playStrategy(rules, ({ candidates }) => candidates.at(-1)).opening).toEqual([4, 3, 2]);
  // This one ignores the clues, so it takes 1 + 2 + … + 60 guesses.
  const codes = listCandidates(rules, []);
  expect(playStrategy(rules, ({ clues }) => codes[clues.length])).toMatchObject({ total: 1830, worst: 60 });
});

test.each([
  ['threw RangeError: Oops', () => raise(new RangeError('Oops'))],
  ['threw "Oops"', () => raise('Oops')],
  ['returned undefined. A code is an array', () => undefined],
  ['returned "RGB". A code is an array', () => 'RGB'],
  ['returned ["0","1","2"]. A code is an array', () => ['0', '1', '2']],
  ['returned [null,null,null]. A code is an array', () => new Array(3)],
  ['returned an object. A code is an array', () => [1n, 2n, 3n]],
  ['returned [0,1]. That is 2 pegs', () => [0, 1]],
  ['returned [0,1,5]. There is no peg number 5', () => [0, 1, 5]],
  ['returned [0,1,1.5]. There is no peg number 1.5', () => [0, 1, 1.5]],
  ['returned a promise', () => Promise.reject(new Error('Later'))],
])('"The bot %s" comes with the clues', (fault, fail) => {
  for (const ask of [
    () => playStrategy(mini, failing(fail)),
    () => nextGuess(mini, [parseClue(mini, 'RRR=2,0')], failing(fail)),
  ]) {
    expect(ask).toThrow(SolverError);
    expect(ask).toThrow(`The bot ${fault}`);
    expect(ask).toThrow(/\nClues: RRR=2,0$/);
  }
});

function raise(error) {
  throw error;
}

test('a repeat is no code on a board without them', () => {
  expect(() => playStrategy(parseBoard('bulls'), () => [1, 1, 2, 3])).toThrow(/no repeats, .*\nClues: none/);
});

test('a game that never ends is stopped, with its first and last clues', () => {
  expect(() => playStrategy(parseBoard('super'), () => [0, 0, 0, 0, 0])).toThrow(
    /^The bot has not won after 999 guesses\.\nClues:( \w{5}=4,0){16} \(979 more\)( \w{5}=4,0){4}$/,
  );
});

test('a bot takes an opening, but no cap, no effort and no more codes than fit in memory', () => {
  const opening = [0, 1, 2];
  expect(playStrategy(mini, lowest, { opening })).toEqual(playStrategy(mini, 'simple', { opening }));
  expect(() => playStrategy(mini, lowest, { within: 5 })).toThrow(/a bot cannot/);
  expect(() => playStrategy(mini, lowest, { effort: 2 })).toThrow(/a bot does not/);
  expect(() => playStrategy(mini, { default: lowest })).toThrow(InputError);
  expect(() => nextGuess(parseBoard('7x10'), [], lowest)).toThrow(/at most 1,000,000/);
});
