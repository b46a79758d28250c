import { tidy } from '../input-error.ts';

// An ID is a number in base 32 and three characters of check. Released IDs must keep their meaning, so this is frozen.

/** Crockford's base 32, which has no I, L, O or U to misread. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CHECK_LENGTH = 3;

/** A prime above 32², so that no change within two neighboring characters keeps the remainder. */
const CHECK_MODULUS = 32_749n;

/** An ID as it was meant, however it was typed. */
export function tidyId(text: string): string {
  return tidy(text).replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
}

/** The number before the check, or nothing if a character is not of the alphabet. */
export function bodyOf(id: string): bigint | undefined {
  const digits = [...id].map((symbol) => ALPHABET.indexOf(symbol));
  if (digits.includes(-1)) return undefined;
  return digits.slice(0, -CHECK_LENGTH).reduce((sum, digit) => sum * 32n + BigInt(digit), 0n);
}

export function withCheck(body: bigint, length = 1): string {
  return base32(body, length) + base32((body + 1n) % CHECK_MODULUS, CHECK_LENGTH);
}

/** A value that a body holds, and the number of values that it could have. */
export type Field = [value: number, radix: number];

/** The first field is the lowest. Above them all stands `top`, which is otherwise a 1 that marks where they end. */
export function packFields(fields: readonly Field[], top = 1): bigint {
  return fields.reduceRight((higher, [value, radix]) => higher * BigInt(radix) + BigInt(value), BigInt(top));
}

/** Takes the fields off a body, the lowest first. */
export function readFields(body: bigint) {
  function take(radix: number): number {
    const value = Number(body % BigInt(radix));
    body /= BigInt(radix);
    return value;
  }
  return { take, rest: () => body };
}

function base32(value: bigint, length: number): string {
  return [...value.toString(32).padStart(length, '0')].map((digit) => ALPHABET[parseInt(digit, 32)]).join('');
}
