import type { Color } from './color.ts';
import { InputError } from './input-error.ts';
import { colorNoun, type Rules } from './rules.ts';
import { plural } from './words.ts';

/** One peg for each slot. A peg is its color's place in `rules.colors`, counted from 0. */
export type Code = readonly number[];

/** Returns a whole number from 0 up to but not including `bound`, each equally likely. */
export type Random = (bound: number) => number;

export function countCodes(rules: Rules): number {
  let count = 1;
  for (let slot = 0; slot < rules.pegs; slot++) count *= rules.colors.length - (rules.repeats ? 0 : slot);
  return count;
}

/**
 * Fills the slots from left to right, each with one of the colors still available; without repeats a color that is
 * used is no longer available. Every code comes from exactly one series of draws, so all are equally likely.
 */
export function randomCode(rules: Rules, random: Random): Code {
  const available = [...rules.colors.keys()];
  return Array.from({ length: rules.pegs }, () => {
    const place = random(available.length);
    return rules.repeats ? place : available.splice(place, 1)[0]!;
  });
}

/** A valid code for help texts: the colors in order. */
export function exampleCode(rules: Rules): Code {
  return Array.from({ length: rules.pegs }, (_, slot) => slot % rules.colors.length);
}

export function colorOf(rules: Rules, peg: number): Color {
  const color = rules.colors[peg];
  if (!color) throw new InputError(`There is no ${colorNoun(rules)} number ${peg} on ${rules.key}.`);
  return color;
}

/** Returns the pegs if they are a code under these rules, and otherwise throws the reason. */
export function requireCode(rules: Rules, pegs: readonly number[]): Code {
  if (pegs.length !== rules.pegs) {
    throw new InputError(`That is ${plural(pegs.length, 'peg')}, and a code has ${rules.pegs}.`);
  }
  for (let slot = 0; slot < pegs.length; slot++) {
    const peg = pegs[slot]!;
    const { name } = colorOf(rules, peg);
    if (!rules.repeats && pegs.indexOf(peg) < slot) {
      throw new InputError(`${name} appears more than once, and this board allows no repeats.`);
    }
  }
  return pegs;
}
