import type { Code, Rules } from '@codebreaker/engine';
import type { Condition } from './condition.ts';

/**
 * One bit for every way to fill the slots, in blocks: the first slots choose the block and the last four the bit.
 * Blocks whose first slots leave the condition in the same state are one shared value, so a set of ten million codes
 * takes about a millisecond to build.
 */
export type CodeSet = readonly bigint[];

/** Keeps a block to 10,000 bits. Some browsers refuse a bigint of much over a million. */
const BLOCK_SLOTS = 4;

export function codeSetOf(rules: Rules, { next, accepts }: Condition): CodeSet {
  const colors = rules.colors.length;
  const known = Array.from({ length: rules.pegs + 1 }, () => new Map<number, bigint>());

  /** The ways to fill the slots from `slot` on that lead from `state` to acceptance. */
  function endings(slot: number, state: number): bigint {
    let bits = known[slot]!.get(state);
    if (bits !== undefined) return bits;
    if (slot === rules.pegs) {
      bits = accepts(state) ? 1n : 0n;
    } else {
      const width = BigInt(colors ** (rules.pegs - slot - 1));
      bits = 0n;
      for (let peg = colors - 1; peg >= 0; peg--) bits = (bits << width) | endings(slot + 1, next(state, slot, peg));
    }
    known[slot]!.set(state, bits);
    return bits;
  }

  const blocks: bigint[] = [];
  function addBlocks(slot: number, state: number): void {
    if (slot >= rules.pegs - BLOCK_SLOTS) blocks.push(endings(slot, state));
    else for (let peg = 0; peg < colors; peg++) addBlocks(slot + 1, next(state, slot, peg));
  }
  addBlocks(0, 0);
  return blocks;
}

/** The code that the highest bit of `bits` stands for in the given block. */
export function lastCodeIn(rules: Rules, block: number, bits: bigint): Code {
  const colors = rules.colors.length;
  const index = block * colors ** BLOCK_SLOTS + bits.toString(2).length - 1;
  return Array.from(
    { length: rules.pegs },
    (_, slot) => Math.floor(index / colors ** (rules.pegs - 1 - slot)) % colors,
  );
}
