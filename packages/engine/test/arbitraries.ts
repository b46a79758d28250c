import fc from 'fast-check';
import { COLORS } from '../src/color.ts';
import { NAMED_BOARDS } from '../src/rules.ts';
import { parseBoard, parseSymbols, randomCode, seededRandom } from '../src/index.ts';

const sizes = fc.tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 10 })).map((size) => size.join('x'));

/** Two to ten digits, letters or color names, in any order. */
export const anySymbols = fc
  .constantFrom(
    [...'0123456789'],
    [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    COLORS.map(({ name }) => name),
  )
  .chain((all) => fc.shuffledSubarray(all, { minLength: 2, maxLength: 10 }));

const maybe = (arbitrary) => fc.oneof(fc.constant(undefined), arbitrary);

export const anyRules = fc
  .record({
    name: fc.oneof(fc.constantFrom(...NAMED_BOARDS), sizes),
    pegs: maybe(fc.integer({ min: 2, max: 7 })),
    symbols: maybe(anySymbols.map((list) => parseSymbols(list.join()))),
    blanks: fc.boolean(),
    repeats: fc.boolean(),
    limit: maybe(fc.integer({ min: 1, max: 999 })),
  })
  .map(({ name, blanks, repeats, ...adjust }) => {
    const { pegs, colors } = parseBoard(name, { ...adjust, repeats: true });
    return parseBoard(name, {
      ...adjust,
      blanks: blanks && colors.length < 10,
      repeats: repeats || pegs > colors.length,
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
