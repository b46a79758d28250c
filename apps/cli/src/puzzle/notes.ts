import { InputError, type Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { quote } from '@codebreaker/engine/input-error';
import { howToType, parsePeg } from '@codebreaker/engine/notation';
import { colorNoun } from '@codebreaker/engine/rules';
import type { Screen } from '../screen.ts';

type RuledOut = readonly (readonly number[])[];

/** `out` rules colors out of slots, `open` takes that back, and `put` rules out all the others. */
export interface Note {
  readonly verb: 'out' | 'put' | 'open';
  readonly colors: readonly number[];
  readonly slots: readonly number[];
}

/** Reads "out R B", "out R in 1 3" or "put R in 2". Undefined if the line is no note at all. */
export function parseNote(rules: Rules, line: string): Note | undefined {
  const [first, ...words] = line
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .split(/[\s,]+/);
  const verb = (['out', 'put', 'open'] as const).find((known) => known === first);
  // On a board of letters, OUT can be an answer.
  if (!verb || (words.length === 0 && colorNoun(rules) === 'letter')) return undefined;
  const isFiller = (word: string) => /^(in|of|slots?)$/.test(word);
  // Where the pegs are not digits, a number can only be a slot.
  const split = words.findIndex((word) => isFiller(word) || (colorNoun(rules) !== 'digit' && /^\d/.test(word)));
  const colors = (split === -1 ? words : words.slice(0, split)).flatMap((word) => colorsIn(rules, word));
  const named =
    split === -1
      ? []
      : [
          ...words
            .slice(split)
            .filter((word) => !isFiller(word))
            .join(''),
        ];
  const slots = named.map((digit) => Number(digit) - 1);
  const example = `${verb} ${colorOf(rules, 0).letter} in 2`;
  if (colors.length === 0) throw new InputError(`Say which ${colorNoun(rules)}, such as: ${example}`);
  if (
    slots.some((slot) => !(slot >= 0 && slot < rules.pegs)) ||
    (slots.length === 0 && (split !== -1 || verb === 'put'))
  ) {
    throw new InputError(`Say which slot, from 1 to ${rules.pegs}, such as: ${example}`);
  }
  return { verb, colors, slots: slots.length > 0 ? slots : [...Array(rules.pegs).keys()] };
}

function colorsIn(rules: Rules, word: string): number[] {
  const named = rules.colors.findIndex(({ name }) => name.toLowerCase() === word);
  const colors = named === -1 ? [...word].map((letter) => parsePeg(rules, letter)) : [named];
  if (colors.includes(undefined))
    throw new InputError(`${quote(word)} is not a ${colorNoun(rules)} here. ${howToType(rules)}`);
  return colors as number[];
}

export function withNote(rules: Rules, ruledOut: RuledOut, { verb, colors, slots }: Note): number[][] {
  return Array.from({ length: rules.pegs }, (_, slot) =>
    [...rules.colors.keys()].filter((color) => {
      const wasOut = ruledOut[slot]?.includes(color) ?? false;
      if (!slots.includes(slot)) return wasOut;
      return colors.includes(color) ? verb === 'out' : wasOut || verb === 'put';
    }),
  );
}

/** A line for each slot, with the pegs that it may still hold. */
export function renderNotes({ style }: Screen, rules: Rules, ruledOut: RuledOut): string[] {
  const gone = style.dim(style.pegWidth > 1 ? ' . ' : '.');
  return Array.from({ length: rules.pegs }, (_, slot) => {
    const pegs = rules.colors.map((color, peg) => (ruledOut[slot]?.includes(peg) ? gone : style.peg(color)));
    return `${style.dim(`Slot ${slot + 1}`)}  ${pegs.join(style.pegWidth > 1 ? '' : ' ')}`;
  });
}
