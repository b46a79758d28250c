import { randomCode, score, seededRandom } from '@codebreaker/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOARDS, check, parts } from '../plain.ts';
import { pack, packFeedback, unpackFeedback } from '../../src/kernel/packed.ts';
import { findBest, keepHopeful, keepMatching, scoreEach } from '../../src/kernel/scoring.ts';

const draw = (rules, random, length) => Array.from({ length }, () => randomCode(rules, random));
const packAll = (rules, codes) => Int32Array.from(codes, (code) => pack(rules, code));

describe.each(BOARDS)('on $key', (rules) => {
  test('the kernel scores and filters as the engine does', () => {
    check(fc.tuple(fc.nat(), fc.nat(70)), 12, ([seed, length]) => {
      const [guess, ...others] = draw(rules, seededRandom(seed), length + 2);
      const codes = [...others, guess, guess.toReversed()];
      const [list, packed] = [packAll(rules, codes), pack(rules, guess)];
      const expected = codes.map((code) => score(code, guess));
      expect(Array.from(scoreEach(rules.pegs, list, packed), unpackFeedback)).toEqual(expected);

      const feedbacks = expected.map((feedback) => packFeedback(rules, feedback));
      expect(keepMatching(rules.pegs, list, packed, feedbacks[0])).toEqual(
        list.filter((_, at) => feedbacks[at] === feedbacks[0]),
      );
    });
  });
});

test('the sieve drops most guesses that cannot beat the best, and none that can', () => {
  let [tried, kept] = [0, 0];
  check(fc.tuple(fc.constantFrom(...BOARDS), fc.nat()), 60, ([rules, seed]) => {
    const random = seededRandom(seed);
    const [secrets, guesses] = [draw(rules, random, 30), draw(rules, random, 100)];
    const largest = guesses.map((guess) => Math.max(...parts(secrets, guess).map((part) => part.length)));
    const [packed, least] = [packAll(rules, guesses), Math.min(...largest)];
    const sieve = (toBeat) => [...keepHopeful(rules, packAll(rules, secrets), packed, toBeat)];
    expect(sieve(least + 1)).toEqual(expect.arrayContaining([...packed.filter((_, at) => largest[at] === least)]));
    tried += guesses.length;
    kept += sieve(least).length;
  });
  expect(kept).toBeLessThan(tried / 2);
});

// The sizes lie on both sides of what a byte can count, and of what the kernel scores at once.
test.each([1, 17, 255, 256, 1200, 2049])('the best of some guesses against %i secrets', (size) => {
  check(fc.tuple(fc.constantFrom(...BOARDS), fc.nat(), fc.integer({ min: 1, max: 50 })), 8, ([rules, seed, count]) => {
    const random = seededRandom(seed);
    const [secrets, guesses] = [draw(rules, random, size), draw(rules, random, count)];
    const sizes = guesses.map((guess) => parts(secrets, guess).map((part) => part.length));
    const find = (scale, toBeat) =>
      findBest(rules.pegs, packAll(rules, secrets), packAll(rules, guesses), scale, toBeat);
    const firstLeast = (ratings) => {
      const rating = Math.min(...ratings);
      return { guess: pack(rules, guesses[ratings.indexOf(rating)]), rating };
    };

    const byLargest = firstLeast(sizes.map((each) => Math.max(...each)));
    expect(find('largest')).toEqual(byLargest);
    expect(find('largest', byLargest.rating)).toBeUndefined();

    // The part that is a win has a weight of its own, for each secret in it.
    const wins = guesses.map((guess) => secrets.filter((secret) => String(secret) === String(guess)).length);
    const weights = Float64Array.from({ length: size + 1 }, (_, part) => part ** 2);
    const sums = sizes.map((each, at) => each.reduce((sum, part) => sum + part ** 2, 0) - wins[at] ** 2 + wins[at] / 2);
    expect(find({ weights, winWeight: 0.5 })).toEqual(firstLeast(sums));
  });
});
