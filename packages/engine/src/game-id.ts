import { requireCode, type Code } from './code.ts';
import { PALETTES, type Palette } from './color.ts';
import { InputError, quote, tidy } from './input-error.ts';
import { makeRules, parseBoard, type Rules } from './rules.ts';

// An ID is nine characters of game and three of check. Released IDs must keep their meaning, so every constant here
// is frozen; docs/data.md describes the format.

/** Crockford's base 32, which has no I, L, O or U to misread. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BODY_LENGTH = 9;
const CHECK_LENGTH = 3;
const BODY_RANGE = 32n ** 9n;

/** Multiplying by an odd number permutes the bodies, so that similar codes get unlike IDs. It hides, but is no lock. */
const SCRAMBLE = 0x13c6ef372fe9n;
const UNSCRAMBLE = 0x16d7d9ae9859n;

/** A prime above 32², so that no change within two neighboring characters keeps the remainder. */
const CHECK_MODULUS = 32_749n;

/** The body's fields, lowest first: code, limit − 1, repeats, colors − 2, pegs − 2. What is left is the palette. */
const RADIXES = [10_000_000n, 999n, 2n, 9n, 6n];

const PALETTE_NAMES = Object.keys(PALETTES) as Palette[];

export function formatGameId(rules: Rules, secret: Code): string {
  const fields = [
    Number(secret.join('')),
    rules.limit - 1,
    Number(rules.repeats),
    rules.colors.length - 2,
    rules.pegs - 2,
  ];
  const packed = RADIXES.reduceRight(
    (higher, radix, at) => higher * radix + BigInt(fields[at]!),
    BigInt(PALETTE_NAMES.indexOf(rules.palette)),
  );
  return withCheck((packed * SCRAMBLE) % BODY_RANGE);
}

export function parseGameId(text: string): { rules: Rules; secret: Code } {
  const id = tidy(text).replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  if (id.length !== BODY_LENGTH + CHECK_LENGTH || [...id].some((symbol) => !ALPHABET.includes(symbol))) {
    throw new InputError(`${quote(text.trim())} is not a game ID, which is 12 letters and digits.`);
  }
  const body = [...id.slice(0, BODY_LENGTH)].reduce((sum, symbol) => sum * 32n + BigInt(ALPHABET.indexOf(symbol)), 0n);
  if (withCheck(body) !== id) throw new InputError(`The game ID ${id} has a typo. Check it, or copy it again.`);
  try {
    return unpack((body * UNSCRAMBLE) % BODY_RANGE);
  } catch {
    throw new InputError(`The game ID ${id} has a typo, or comes from a newer version of Codebreaker.`);
  }
}

function unpack(packed: bigint): { rules: Rules; secret: Code } {
  const [code = 0, limit = 0, repeats, colors = 0, pegs = 0] = RADIXES.map((radix) => {
    const field = Number(packed % radix);
    packed /= radix;
    return field;
  });
  const palette = PALETTE_NAMES[Number(packed)];
  if (!palette) throw new RangeError('Unknown palette');
  const rules = makeRules({ palette, pegs: pegs + 2, colors: colors + 2, repeats: repeats === 1, limit: limit + 1 });
  if (parseBoard(rules.key).palette !== palette) throw new RangeError('Unknown board');
  return { rules, secret: requireCode(rules, [...String(code).padStart(rules.pegs, '0')].map(Number)) };
}

function withCheck(body: bigint): string {
  return base32(body, BODY_LENGTH) + base32((body + 1n) % CHECK_MODULUS, CHECK_LENGTH);
}

function base32(value: bigint, length: number): string {
  return [...value.toString(32).padStart(length, '0')].map((digit) => ALPHABET[parseInt(digit, 32)]).join('');
}
