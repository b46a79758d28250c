import type { Rules } from '@codebreaker/engine';
import { symbolWords } from '@codebreaker/engine/words/board';
import { colorNoun } from '@codebreaker/engine/rules';
import { listOf } from '@codebreaker/engine/words';
import { allColors, countRange, isCap, isOfCount, isOfSlot, type Claim } from '../../deduction/claim.ts';
import { claimsOf, type Limit } from '../../deduction/limit.ts';
import { colorsIn } from '../../deduction/row.ts';
import { countPegs, nameColor, nameColors, namePegs, nameSlots, numberWord } from '../grammar.ts';

/** The claims as one clause: "blue is out and the code has exactly two reds". */
export function stateClaims(rules: Rules, claims: readonly Claim[]): string {
  const distinct = [...new Set(claims)];
  const placed = (color: number) => slotClaims(distinct, 'at').filter((claim) => claim.color === color).length;
  // A cap that the placed pegs use up is said with them: "the only red is in slot 1".
  const usedUp = distinct.filter(isOfCount).filter((claim) => isCap(claim) && claim.count === placed(claim.color));
  const others = distinct.filter((claim) => !usedUp.some(({ color }) => color === claim.color));
  const clauses = [
    ...stateCounts(rules, others),
    ...statePlaces(
      rules,
      distinct,
      usedUp.map(({ color }) => color),
    ),
    ...stateAbsences(rules, others),
  ];
  if (clauses.length < 2 || !clauses.some((clause) => / (and|or) /.test(clause))) return listOf(clauses);
  return `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}`;
}

/** Of a slot, it names the colors that are left, unless those ruled out are fewer. */
export function stateLimit(rules: Rules, limit: Limit): string {
  return limit.kind === 'slot' && limit.colors.length <= rules.colors.length / 2
    ? `slot ${limit.slot + 1} is ${asFilling(rules, limit.colors)}`
    : stateClaims(rules, claimsOf(rules, limit));
}

/** Slots that have the same colors left are named together: "slots 1 and 3 are each red or blue; slot 2 is green". */
export function stateSlots(rules: Rules, limits: readonly Extract<Limit, { kind: 'slot' }>[]): string {
  const slotsBy = new Map<string, number[]>();
  for (const { slot, colors } of limits) {
    const filling = asFilling(rules, colors);
    slotsBy.set(filling, [...(slotsBy.get(filling) ?? []), slot]);
  }
  return [...slotsBy]
    .map(([filling, slots]) => `${nameSlots(slots)} ${slots.length > 1 ? 'are each' : 'is'} ${filling}`)
    .join('; ');
}

/** What follows "slot 1 is": "red or blue", but "a 2 or 5", since "slot 1 is 2" is hard to read. */
function asFilling(rules: Rules, colors: readonly number[]): string {
  const names = nameColors(rules, colors, 'or');
  if (colorNoun(rules) === 'color') return names;
  const { name, one } = symbolWords(rules, Math.min(...colors));
  return one + names.slice(name.length);
}

function stateCounts(rules: Rules, claims: readonly Claim[]): string[] {
  const widest = countRange(rules);
  const [out, present, exact]: [number[], number[], number[]] = [[], [], []];
  const [least, between]: [string[], string[]] = [[], []];
  const capped = new Map<number, number[]>();
  for (const color of allColors(rules)) {
    const own = claims.filter(isOfCount).filter((claim) => claim.color === color);
    if (own.length === 0) continue;
    const min = Math.max(0, ...own.map(({ kind, count }) => (kind === 'atLeast' ? count : 0)));
    const max = Math.min(widest.max, ...own.map(({ kind, count }) => (kind === 'atMost' ? count : Infinity)));
    if (max === 0) out.push(color);
    else if (min === 1 && max === widest.max) present.push(color);
    else if (min === max) exact.push(...Array<number>(min).fill(color));
    else if (min === 0) capped.set(max, [...(capped.get(max) ?? []), color]);
    else if (max === widest.max) least.push(`at least ${countPegs(rules, color, min)}`);
    else between.push(`${numberWord(min)} ${max === min + 1 ? 'or' : 'to'} ${countPegs(rules, color, max)}`);
  }
  const most = [...capped].map(([max, colors]) =>
    colors.length > 1
      ? `at most ${numberWord(max)} each of ${nameColors(rules, colors)}`
      : `at most ${countPegs(rules, colors[0]!, max)}`,
  );
  const amounts = [...(exact.length > 0 ? [`exactly ${namePegs(rules, exact)}`] : []), ...between, ...least, ...most];
  const are = (colors: number[]) => `${nameColors(rules, colors)} ${colors.length === 1 ? 'is' : 'are'}`;
  return [
    ...(present.length > 0 ? [`${are(present)} in the code`] : []),
    ...(out.length > 0 ? [`${are(out)} out`] : []),
    ...(amounts.length > 0 ? [`the code has ${listOf(amounts)}`] : []),
  ];
}

function statePlaces(rules: Rules, claims: readonly Claim[], allPlaced: readonly number[]): string[] {
  const placed = slotClaims(claims, 'at');
  return colorsIn(placed.map(({ color }) => color)).map((color) => {
    const slots = placed.filter((claim) => claim.color === color).map(({ slot }) => slot);
    const { name, many } = symbolWords(rules, color);
    if (allPlaced.includes(color))
      return `the only ${slots.length === 1 ? `${name} is` : `${many} are`} in ${nameSlots(slots)}`;
    if (slots.length === 1) return `${nameSlots(slots)} is ${asFilling(rules, [color])}`;
    return `${nameSlots(slots)} are ${colorNoun(rules) === 'color' ? name : many}`;
  });
}

function stateAbsences(rules: Rules, claims: readonly Claim[]): string[] {
  const absences = slotClaims(claims, 'notAt');
  const slots = [...new Set(absences.map(({ slot }) => slot))];
  const colors = colorsIn(absences.map(({ color }) => color));
  if (colors.length <= slots.length) {
    return colors.map((color) => {
      const numbers = absences.filter((claim) => claim.color === color).map(({ slot }) => slot + 1);
      return `${nameColor(rules, color)} is not in slot ${listOf(numbers, 'or')}`;
    });
  }
  return slots.map((slot) => {
    const absent = absences.filter((claim) => claim.slot === slot).map(({ color }) => color);
    return `slot ${slot + 1} is not ${asFilling(rules, absent)}`;
  });
}

function slotClaims(claims: readonly Claim[], kind: 'at' | 'notAt') {
  return claims
    .filter(isOfSlot)
    .filter((claim) => claim.kind === kind)
    .sort((one, other) => one.slot - other.slot);
}
