import { fits, type Code, type Rules } from '@codebreaker/engine';
import { codeSetOf, lastCodeIn, type CodeSet } from './code-set.ts';
import { ANY_CODE, conditionsOf, NO_REPEATS, type Condition } from './condition.ts';
import type { Row } from './row.ts';

export interface Finding {
  /** A code that fits every row and meets every condition, if there is one. */
  readonly code?: Code;
  /** The rows that the search had to use. When there is no code, these alone rule out every one. */
  readonly used: readonly Row[];
}

export type CodeFinder = (rows: readonly Row[], ...conditions: Condition[]) => Finding;

/**
 * A search takes a code that is still in the running and looks for a row that it does not fit. That row then strikes
 * out every code it can, a block at a time. Most rows of a long game are thus never turned into sets at all.
 */
export function createCodeFinder(rules: Rules): CodeFinder {
  const built = new Map<string, CodeSet>();
  function setOf(condition: Condition): CodeSet {
    if (!built.has(condition.key)) built.set(condition.key, codeSetOf(rules, condition));
    return built.get(condition.key)!;
  }

  return (rows, ...conditions) => {
    const legal = setOf(rules.repeats ? ANY_CODE : NO_REPEATS);
    const sets = conditions.map(setOf);
    const used: Row[] = [];
    for (let block = 0; block < legal.length; block++) {
      for (let bits = narrow(legal[block]!, sets, block); bits !== 0n; bits = narrow(bits, sets, block)) {
        const code = lastCodeIn(rules, block, bits);
        const unfit = rows.find((row) => !fits(code, row));
        if (!unfit) return { code, used };
        used.push(unfit);
        sets.push(...conditionsOf(unfit).map(setOf));
      }
    }
    return { used };
  };
}

function narrow(bits: bigint, sets: readonly CodeSet[], block: number): bigint {
  if (sets.some((set) => set[block] === 0n)) return 0n;
  for (let index = 0; index < sets.length && bits !== 0n; index++) bits &= sets[index]![block]!;
  return bits;
}
