import { formatCode, type Code, type Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import {
  allColors,
  allSlots,
  at,
  atLeast,
  atMost,
  countRange,
  isOfCount,
  isOfSlot,
  notAt,
  type Claim,
} from './claim.ts';
import type { CodeFinder } from './code-finder.ts';
import { countWithin, slotAmong, type Condition } from './condition.ts';
import { countOf, type Row } from './row.ts';

/** What a fact says, without its proof. Colors and slots count from 0. */
export type Limit =
  | { readonly kind: 'count'; readonly color: number; readonly min: number; readonly max: number }
  | { readonly kind: 'slot'; readonly slot: number; readonly colors: readonly number[] };

/** A limit as JSON has it: colors are letters, and slots count from 1. */
export type Statement =
  { kind: 'count'; color: string; min: number; max: number } | { kind: 'slot'; slot: number; colors: string };

export function statementOf(rules: Rules, limit: Limit): Statement {
  return limit.kind === 'count'
    ? { kind: 'count', color: colorOf(rules, limit.color).letter, min: limit.min, max: limit.max }
    : { kind: 'slot', slot: limit.slot + 1, colors: formatCode(rules, limit.colors) };
}

export function limitOf(rules: Rules, statement: Statement): Limit {
  const pegOf = (letter: string) => rules.colors.findIndex((color) => color.letter === letter);
  return statement.kind === 'count'
    ? { kind: 'count', color: pegOf(statement.color), min: statement.min, max: statement.max }
    : { kind: 'slot', slot: statement.slot - 1, colors: [...statement.colors].map(pegOf) };
}

/** How often each color can occur, for those that the claims count. */
export function countsIn(rules: Rules, claims: readonly Claim[]) {
  return allColors(rules).flatMap((color) => {
    const own = claims.filter(isOfCount).filter((claim) => claim.color === color);
    const bounds = (kind: Claim['kind']) => own.filter((claim) => claim.kind === kind).map(({ count }) => count);
    const min = Math.max(0, ...bounds('atLeast'));
    const max = Math.min(countRange(rules).max, ...bounds('atMost'));
    return own.length > 0 ? { kind: 'count' as const, color, min, max } : [];
  });
}

/** One statement for each color and each slot that the claims speak of. */
export function statementsOf(rules: Rules, claims: readonly Claim[]): Statement[] {
  const slots = allSlots(rules).flatMap((slot): Limit[] => {
    const own = claims.filter(isOfSlot).filter((claim) => claim.slot === slot);
    const allows = (color: number) => own.every((claim) => (claim.color === color) === (claim.kind === 'at'));
    return own.length > 0 ? [{ kind: 'slot', slot, colors: allColors(rules).filter(allows) }] : [];
  });
  return [...countsIn(rules, claims), ...slots].map((limit) => statementOf(rules, limit));
}

/** The tightest limit on each color and each slot, where it says more than the rules. None if no code fits. */
export function findLimits(rules: Rules, findCode: CodeFinder, rows: readonly Row[]): Limit[] {
  const { code: first } = findCode(rows);
  if (!first) return [];

  // A candidate found for one question answers many of the later ones.
  const candidates = [first];
  function isPossible(shows: (code: Code) => boolean, condition: Condition): boolean {
    if (candidates.some(shows)) return true;
    const { code } = findCode(rows, condition);
    if (code) candidates.push(code);
    return code !== undefined;
  }

  const widest = countRange(rules);
  const counts = allColors(rules).map((color): Limit => {
    let min = countOf(color, first);
    let max = countOf(color, first);
    const hasFewer = () => isPossible((code) => countOf(color, code) < min, countWithin(color, 0, min - 1));
    const hasMore = () => isPossible((code) => countOf(color, code) > max, countWithin(color, max + 1, Infinity));
    while (min > widest.min && hasFewer()) min--;
    while (max < widest.max && hasMore()) max++;
    return { kind: 'count', color, min, max };
  });
  const slots = allSlots(rules).map((slot): Limit => {
    const canHold = (color: number) => isPossible((code) => code[slot] === color, slotAmong(slot, [color]));
    return { kind: 'slot', slot, colors: allColors(rules).filter(canHold) };
  });
  return [...counts, ...slots].filter((limit) => goalsOf(rules, limit).length > 0);
}

export function conditionOfLimit(limit: Limit): Condition {
  return limit.kind === 'count' ? countWithin(limit.color, limit.min, limit.max) : slotAmong(limit.slot, limit.colors);
}

/** The claims that an argument for the limit has to reach. */
export function goalsOf(rules: Rules, limit: Limit): Claim[] {
  if (limit.kind === 'count') {
    const { color, min, max } = limit;
    const widest = countRange(rules);
    return [...(min > widest.min ? [atLeast(color, min)] : []), ...(max < widest.max ? [atMost(color, max)] : [])];
  }
  return allColors(rules)
    .filter((color) => !limit.colors.includes(color))
    .map((color) => notAt(color, limit.slot));
}

/** The limit in as few claims as can state it. */
export function claimsOf(rules: Rules, limit: Limit): Claim[] {
  return limit.kind === 'slot' && limit.colors.length === 1
    ? [at(limit.colors[0]!, limit.slot)]
    : goalsOf(rules, limit);
}

/** The share of all the board's codes that are within the limit: the smaller, the more the limit tells. */
export function shareWithin(rules: Rules, limit: Limit): number {
  const colors = rules.colors.length;
  if (limit.kind === 'slot') return limit.colors.length / colors;
  if (!rules.repeats) return limit.min === 1 ? rules.pegs / colors : (colors - rules.pegs) / colors;

  let within = 0;
  for (let count = 0, placings = 1; count <= limit.max; count++) {
    if (count >= limit.min) within += placings * (colors - 1) ** (rules.pegs - count);
    placings = (placings * (rules.pegs - count)) / (count + 1);
  }
  return within / colors ** rules.pegs;
}
