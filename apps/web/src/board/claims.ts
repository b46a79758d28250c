import type { Rules } from '@codebreaker/engine';
import type { Step } from '@codebreaker/solver';
import type { Cell, RuledOut } from './marks.ts';

// The claims of a proof, as the notes grid shows them.

export type Claim = Step['claims'][number];

/** The cells that a claim marks. A claim of how often a color occurs marks none, unless that is never. */
export function cellsOf(rules: Rules, claim: Claim): Cell[] {
  const ruledOut = cellsRuledOut(rules, claim);
  if (claim.kind === 'count' || claim.colors.length > 1) return ruledOut;
  return [{ slot: claim.slot - 1, color: colorNamed(rules, claim.colors) }];
}

export function ruledOutBy(rules: Rules, claims: readonly Claim[]): RuledOut {
  const cells = claims.flatMap((claim) => [...cellsRuledOut(rules, claim), ...repeatsRuledOut(rules, claim)]);
  return slots(rules).map((slot) => cells.filter((cell) => cell.slot === slot).map(({ color }) => color));
}

/** For each color: "out", "in", "2 or more", or nothing if the claims do not count it. */
export function countsOf(rules: Rules, claims: readonly Claim[]): string[] {
  const most = rules.repeats ? rules.pegs : 1;
  return rules.colors.map(({ letter }) => {
    const own = claims.filter((claim) => claim.kind === 'count').filter(({ color }) => color === letter);
    const placed = claims.filter((claim) => claim.kind === 'slot').filter(({ colors }) => colors === letter);
    const min = Math.max(new Set(placed.map(({ slot }) => slot)).size, ...own.map((claim) => claim.min));
    const max = Math.min(most, ...own.map((claim) => claim.max));
    if (max === 0) return 'out';
    if (min === max) return rules.repeats ? `exactly ${min}` : 'in';
    if (min === 0) return max === most ? '' : `at most ${max}`;
    return max === most ? `${min} or more` : `${min} to ${max}`;
  });
}

function cellsRuledOut(rules: Rules, claim: Claim): Cell[] {
  if (claim.kind === 'count') {
    return claim.max === 0 ? slots(rules).map((slot) => ({ slot, color: colorNamed(rules, claim.color) })) : [];
  }
  return rules.colors.flatMap(({ letter }, color) =>
    claim.colors.includes(letter) ? [] : { slot: claim.slot - 1, color },
  );
}

function repeatsRuledOut(rules: Rules, claim: Claim): Cell[] {
  if (rules.repeats || claim.kind === 'count' || claim.colors.length > 1) return [];
  const color = colorNamed(rules, claim.colors);
  return slots(rules).flatMap((slot) => (slot === claim.slot - 1 ? [] : { slot, color }));
}

function colorNamed(rules: Rules, letter: string): number {
  return rules.colors.findIndex((color) => color.letter === letter);
}

function slots(rules: Rules): number[] {
  return [...Array(rules.pegs).keys()];
}
