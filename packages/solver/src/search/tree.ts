import { formatCode, score, type Rules } from '@codebreaker/engine';
import { unpack, type Packed } from '../kernel/packed.ts';

export interface TreeNode {
  /** As it is typed, such as "GGBR". */
  readonly guess: string;
  /** Keyed by each feedback that the guess can get, as "CORRECT,MISPLACED". The win has no entry. */
  readonly next: Readonly<Record<string, TreeNode>>;
}

/** Every decision of a strategy on one board, as plain JSON. */
export interface StrategyTree extends TreeNode {
  readonly board: string;
}

/** A guess and what follows it. Each outcome is known by one of its secrets. */
export interface Branch {
  readonly guess: Packed;
  readonly next: readonly { readonly secret: Packed; readonly branch: Branch }[];
}

export function spellTree(rules: Rules, { guess, next }: Branch): TreeNode {
  const code = unpack(rules, guess);
  const entries = next.map(({ secret, branch }) => {
    const { correct, misplaced } = score(unpack(rules, secret), code);
    return [`${correct},${misplaced}`, spellTree(rules, branch)] as const;
  });
  return { guess: formatCode(rules, code), next: Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1))) };
}
