import { say } from '@codebreaker/messages';
import { requireCode, type Code } from '../code.ts';
import type { Game } from '../game.ts';
import { bodyOf, CHECK_LENGTH, packFields, readFields, tidyId, withCheck, type Field } from './id-text.ts';
import { InputError, quote } from '../input-error.ts';
import {
  ALPHABETS,
  symbolKind,
  makeRules,
  MINI,
  STANDARD,
  type Rules,
  type SymbolKind,
  type Symbols,
} from '../rules.ts';

// An ID is a body that holds the game and three characters of check. Released IDs must keep their meaning, so every
// constant here is frozen; docs/data.md describes the format.

/** A short body numbers its board's palette, and a long one lists the symbols. */
const SHORT = 9;
const LONG = 13;
const SHORT_KEY = /^(?:mini|classic|super|bulls|\dx\d+)(?!.*blanks)/;

/** Multiplying by an odd number permutes the bodies, so that similar codes get unlike IDs. It hides, but is no lock. */
const SCRAMBLE = 0x13c6ef3c6ef372fe9n;
const UNSCRAMBLE = 0x45af96d7d9ae9859n;

/** The fields, lowest first: code, limit − 1, repeats, colors − 2 (if short), pegs − 2. What is left is the symbols. */
const radixesOf = (length: number) => [10_000_000, 999, 2, length === SHORT ? 9 : 1, 6];

const PALETTES = ['standard', 'mini', 'digits'];

/** A long body has a bit for each symbol, and its kind above those. Colors go by letter, so a new one needs no change. */
const bitOrder = (kind: SymbolKind) => [...`_${ALPHABETS[kind === 'digit' ? 'digit' : 'letter']}`];
const SYMBOL_BITS = 27;
const KINDS = ['color', 'letter', 'digit'] as const;

export function formatGameId(rules: Rules, secret: Code): string {
  const length = SHORT_KEY.test(rules.key) ? SHORT : LONG;
  const values = [
    Number(secret.join('')),
    rules.limit - 1,
    Number(rules.repeats),
    length === SHORT ? rules.colors.length - 2 : 0,
    rules.pegs - 2,
  ];
  const fields = radixesOf(length).map((radix, at): Field => [values[at]!, radix]);
  const packed = packFields(fields, length === SHORT ? PALETTES.indexOf(rules.palette) : packSymbols(rules));
  return withCheck(BigInt.asUintN(5 * length, packed * SCRAMBLE), length);
}

export function parseGameId(text: string): { rules: Rules; secret: Code } {
  const id = tidyId(text);
  const body = bodyOf(id);
  const length = id.length - CHECK_LENGTH;
  if ((length !== SHORT && length !== LONG) || body === undefined) {
    throw new InputError(say('input.notGameId', { text: quote(text.trim()) }));
  }
  if (withCheck(body, length) !== id) throw new InputError(say('input.idTypo', { id }));
  try {
    const game = unpack(BigInt.asUintN(5 * length, body * UNSCRAMBLE), length);
    if (formatGameId(game.rules, game.secret) !== id) throw new RangeError('Unknown board');
    return game;
  } catch {
    throw new InputError(say('input.idNewer', { id }));
  }
}

function unpack(packed: bigint, length: number): { rules: Rules; secret: Code } {
  const { take, rest } = readFields(packed);
  const [code = 0, limit = 0, repeats, colors = 0, pegs = 0] = radixesOf(length).map(take);
  const symbols = length === SHORT ? paletteSymbols(Number(rest()), colors + 2) : unpackSymbols(Number(rest()));
  const rules = makeRules({ ...symbols, pegs: pegs + 2, repeats: repeats === 1, limit: limit + 1 });
  return { rules, secret: requireCode(rules, [...String(code).padStart(rules.pegs, '0')].map(Number)) };
}

function paletteSymbols(number: number, count: number): Symbols {
  return PALETTES[number] === 'digits'
    ? { kind: 'digit', letters: ALPHABETS.digit }
    : { kind: 'color', letters: PALETTES[number] === 'mini' ? MINI : STANDARD.slice(0, count) };
}

function packSymbols(rules: Rules): number {
  const kind = symbolKind(rules);
  const order = bitOrder(kind);
  return rules.colors.reduce(
    (bits, { letter }) => bits | (1 << order.indexOf(letter)),
    KINDS.indexOf(kind) << SYMBOL_BITS,
  );
}

function unpackSymbols(bits: number): Symbols {
  const kind = KINDS[bits >> SYMBOL_BITS]!;
  const letters = bitOrder(kind).filter((_, bit) => (bits >> bit) & 1);
  return { kind, letters: letters.join('') };
}

export function gameIdOf(game: Game): string {
  return formatGameId(game.rules, game.snapshot().secret);
}
