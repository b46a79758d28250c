import { colorOf, groupDigits, listOf, type Code, type Rules } from '@codebreaker/engine';
import { allColors, countRange, type Claim } from '../deduction/claim.ts';
import { colorsIn, countOf, numbersOf, type Row } from '../deduction/row.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

export function numberWord(count: number): string {
  return NUMBERS[count] ?? groupDigits(count);
}

/** "no key pegs", "one key peg", "two key pegs". */
export function amount(count: number, noun: string): string {
  return `${numberWord(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

/** "row 1", "rows 1 and 2". */
export function nameRows(...rows: Row[]): string {
  return `${rows.length === 1 ? 'row' : 'rows'} ${listOf(numbersOf(rows))}`;
}

/** "slot 1", "slots 1 and 2". */
export function nameSlots(slots: readonly number[]): string {
  return `${slots.length === 1 ? 'slot' : 'slots'} ${listOf(slots.map((slot) => slot + 1))}`;
}

export function nameColor(rules: Rules, color: number): string {
  return colorOf(rules, color).name.toLowerCase();
}

export function nameColors(rules: Rules, colors: readonly number[], conjunction = 'and'): string {
  const names = colors.toSorted((one, other) => one - other).map((color) => nameColor(rules, color));
  return listOf(names, conjunction);
}

/** "two greens and one red", or just "green and red" on a board without repeats. */
export function namePegs(rules: Rules, pegs: Code): string {
  if (!rules.repeats) return nameColors(rules, pegs);
  return listOf(colorsIn(pegs).map((color) => amount(countOf(color, pegs), nameColor(rules, color))));
}

/** The claims as one clause: "blue is out and the code has exactly two reds". */
export function stateClaims(rules: Rules, claims: readonly Claim[]): string {
  const clauses = [...stateCounts(rules, claims), ...statePlaces(rules, claims)];
  return clauses.length === 2 && clauses.some((clause) => / (and|or) /.test(clause))
    ? clauses.join(', and ')
    : listOf(clauses);
}

function stateCounts(rules: Rules, claims: readonly Claim[]): string[] {
  const widest = countRange(rules);
  const ranges = new Map<number, { min: number; max: number }>();
  for (const claim of claims) {
    if ('slot' in claim) continue;
    const { min, max } = ranges.get(claim.color) ?? widest;
    ranges.set(
      claim.color,
      claim.kind === 'atLeast' ? { min: Math.max(min, claim.count), max } : { min, max: Math.min(max, claim.count) },
    );
  }

  const out: number[] = [];
  const present: number[] = [];
  const exact: number[] = [];
  const bounded: string[] = [];
  for (const [color, { min, max }] of ranges) {
    const name = nameColor(rules, color);
    if (max === 0) out.push(color);
    else if (min === 1 && max === widest.max) present.push(color);
    else if (min === max) exact.push(...Array<number>(min).fill(color));
    else if (min === 0) bounded.push(`at most ${amount(max, name)}`);
    else if (max === widest.max) bounded.push(`at least ${amount(min, name)}`);
    else bounded.push(`${numberWord(min)} ${max === min + 1 ? 'or' : 'to'} ${amount(max, name)}`);
  }
  if (exact.length > 0) bounded.push(`exactly ${namePegs(rules, exact)}`);

  const are = (colors: number[]) => `${nameColors(rules, colors)} ${colors.length === 1 ? 'is' : 'are'}`;
  return [
    ...(out.length > 0 ? [`${are(out)} out`] : []),
    ...(present.length > 0 ? [`${are(present)} in the code`] : []),
    ...(bounded.length > 0 ? [`the code has ${listOf(bounded)}`] : []),
  ];
}

function statePlaces(rules: Rules, claims: readonly Claim[]): string[] {
  const places = claims.filter((claim) => 'slot' in claim).toSorted((one, other) => one.slot - other.slot);
  const settled = places.filter(({ kind }) => kind === 'at');
  const barred = places.filter(({ kind }) => kind === 'notAt');
  const clauses = settled.map(({ slot, color }) => `slot ${slot + 1} is ${nameColor(rules, color)}`);

  const slots = [...new Set(barred.map(({ slot }) => slot))];
  const colors = colorsIn(barred.map(({ color }) => color));
  if (colors.length <= slots.length) {
    for (const color of colors) {
      const numbers = barred.filter((claim) => claim.color === color).map(({ slot }) => slot + 1);
      clauses.push(`${nameColor(rules, color)} is not in slot ${listOf(numbers, 'or')}`);
    }
  } else {
    for (const slot of slots) {
      const absent = barred.filter((claim) => claim.slot === slot).map(({ color }) => color);
      const left = allColors(rules).filter((color) => !absent.includes(color));
      clauses.push(
        left.length <= absent.length
          ? `slot ${slot + 1} is ${nameColors(rules, left, 'or')}`
          : `slot ${slot + 1} is not ${nameColors(rules, absent, 'or')}`,
      );
    }
  }
  return clauses;
}
