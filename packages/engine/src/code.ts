import { list, say, type List, type Pegs } from '@codebreaker/messages';
import type { Color } from './color.ts';
import { InputError } from './input-error.ts';
import type { Rules } from './rules.ts';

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
  if (!color) throw new InputError(say('input.noSuchPeg', { peg, board: rules.key }));
  return color;
}

/** Returns the pegs if they are a code under these rules, and otherwise throws the reason. */
export function requireCode(rules: Rules, pegs: readonly number[]): Code {
  if (pegs.length !== rules.pegs) {
    throw new InputError(say('input.pegCount', { count: pegs.length, pegs: rules.pegs }));
  }
  for (let slot = 0; slot < pegs.length; slot++) {
    const peg = pegs[slot]!;
    colorOf(rules, peg);
    if (!rules.repeats && pegs.indexOf(peg) < slot) {
      throw new InputError(say('common.noRepeats', { peg: pegOf(rules, peg) }));
    }
  }
  return pegs;
}

/** Pegs to stand in a sentence. */
export const pegsOf = (rules: Rules, code: Code): Pegs => ({ code, colors: code.map((peg) => colorOf(rules, peg)) });

export const pegOf = (rules: Rules, color: number): Pegs => pegsOf(rules, [color]);

/** Each peg by itself: "red, red and blue". */
export const listPegs = (rules: Rules, pegs: Code, join: 'and' | 'or' = 'and'): List =>
  list(
    join,
    pegs.map((peg) => pegOf(rules, peg)),
  );

export const listCodes = (rules: Rules, codes: readonly Code[], join: 'and' | 'or' = 'and'): List =>
  list(
    join,
    codes.map((code) => pegsOf(rules, code)),
  );

/** Slots counted from 0, as a player counts them. */
export const listSlots = (slots: readonly number[], join: 'and' | 'or' = 'and'): List =>
  list(
    join,
    slots.map((slot) => slot + 1),
  );
