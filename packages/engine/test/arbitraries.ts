import fc from 'fast-check';
import { NAMED_BOARDS, parseBoard, randomCode, seededRandom } from '../src/index.ts';

const sizes = fc.tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 10 })).map((size) => size.join('x'));

export const anyRules = fc
  .tuple(fc.oneof(fc.constantFrom(...NAMED_BOARDS), sizes), fc.boolean(), fc.option(fc.integer({ min: 1, max: 999 })))
  .map(([name, noRepeats, limit]) => {
    const { pegs, colors } = parseBoard(name);
    return parseBoard(name, {
      repeats: noRepeats && pegs <= colors.length ? false : undefined,
      limit: limit ?? undefined,
    });
  });

/** Any board, with a secret and a guess for it. */
export const anyPair = fc.tuple(anyRules, fc.integer()).map(([rules, seed]) => {
  const random = seededRandom(seed);
  return { rules, secret: randomCode(rules, random), guess: randomCode(rules, random) };
});

/** Arbitrary text, or one of the samples with a stretch cut out and something else put in. */
export function damagedText(...samples) {
  const junk = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.constantFrom('', '\x1b[2J', '\n', '"', '-1', '1e999', 'null', '__proto__'),
  );
  const spliced = fc
    .tuple(fc.constantFrom(...samples), fc.nat(), fc.nat(4), junk)
    .map(([sample, place, cut, insert]) => {
      const at = place % (sample.length + 1);
      return sample.slice(0, at) + insert + sample.slice(at + cut);
    });
  return fc.oneof(junk, spliced, spliced);
}
