import type { Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { say, type Sentence } from '@codebreaker/messages';
import type { Step } from '@codebreaker/solver/coach';
import { slotsOf, type Cell, type RuledOut } from './grid.ts';

// The claims of a proof, as the notes grid shows them.

export type Statement = Step['claims'][number];

/** The cells that a claim marks. A claim of how often a color occurs marks none, unless that is never. */
export function cellsOf(rules: Rules, claim: Statement): Cell[] {
  const ruledOut = cellsRuledOut(rules, claim);
  if (claim.kind === 'count' || claim.colors.length > 1) return ruledOut;
  return [{ slot: claim.slot - 1, color: colorNamed(rules, claim.colors) }];
}

export function ruledOutBy(rules: Rules, claims: readonly Statement[]): RuledOut {
  const cells = claims.flatMap((claim) => cellsRuledOut(rules, claim));
  for (const color of rules.colors.keys()) {
    const { placed, max } = tally(rules, claims, color);
    if (placed.size === max) cells.push(...slotsOf(rules).flatMap((slot) => (placed.has(slot) ? [] : { slot, color })));
  }
  return slotsOf(rules).map((slot) => cells.filter((cell) => cell.slot === slot).map(({ color }) => color));
}

/** The color that the claims put in each slot, or null. */
export function placedBy(rules: Rules, claims: readonly Statement[]): (number | null)[] {
  return slotsOf(rules).map(
    (slot) => [...rules.colors.keys()].find((color) => tally(rules, claims, color).placed.has(slot)) ?? null,
  );
}

/** For each color: "out", "in", "2 or more", or nothing if the claims do not count it. */
export function countsOf(rules: Rules, claims: readonly Statement[]): (Sentence | undefined)[] {
  return rules.colors.map((_, color) => {
    const { min, max } = tally(rules, claims, color);
    if (max === 0 || (min > 0 && !rules.repeats)) return say('game.notes.count', { max });
    if (min === 0 && (max === rules.pegs || !rules.repeats)) return undefined;
    const bound = min === max ? 'exactly' : min === 0 ? 'atMost' : max === rules.pegs ? 'atLeast' : 'between';
    return say('game.notes.range', { bound, min, max });
  });
}

function cellsRuledOut(rules: Rules, claim: Statement): Cell[] {
  if (claim.kind === 'count') {
    return claim.max === 0 ? slotsOf(rules).map((slot) => ({ slot, color: colorNamed(rules, claim.color) })) : [];
  }
  return rules.colors.flatMap(({ letter }, color) =>
    claim.colors.includes(letter) ? [] : { slot: claim.slot - 1, color },
  );
}

/** The slots that a color is placed in, and how often it can occur. */
function tally(rules: Rules, claims: readonly Statement[], color: number) {
  const { letter } = colorOf(rules, color);
  const counts = claims.filter((claim) => claim.kind === 'count').filter((claim) => claim.color === letter);
  const placed = new Set(
    claims.flatMap((claim) => (claim.kind === 'slot' && claim.colors === letter ? claim.slot - 1 : [])),
  );
  return {
    placed,
    min: Math.max(placed.size, ...counts.map(({ min }) => min)),
    max: Math.min(rules.repeats ? rules.pegs : 1, ...counts.map(({ max }) => max)),
  };
}

function colorNamed(rules: Rules, letter: string): number {
  return rules.colors.findIndex((color) => color.letter === letter);
}
