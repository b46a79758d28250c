import { fits, type Code } from '@codebreaker/engine';
import { partsOf, type Part } from './partition.ts';
import type { Position } from './position.ts';
import { unpackAll } from '../kernel/packed.ts';

/** A player can be shown this many codes and compare them. */
export const MAX_COMPARED = 12;

export interface SplitPart extends Part {
  /** Given if few codes fit in all. */
  readonly codes?: readonly Code[];
}

/** How a guess would divide the codes that fit. The largest part comes first, and is the dodger's answer. */
export interface Split {
  readonly guess: Code;
  readonly parts: readonly SplitPart[];
}

export function splitOf(position: Position, guess: Code): Split {
  const parts = partsOf(position, guess).sort((a, b) => b.size - a.size);
  if (position.codes.length > MAX_COMPARED) return { guess, parts };
  const codes = unpackAll(position.rules, position.codes);
  return {
    guess,
    parts: parts.map((part) => ({ ...part, codes: codes.filter((code) => fits(code, { guess, ...part })) })),
  };
}
