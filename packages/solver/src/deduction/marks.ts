import { at, atLeast, isCap, isOfCount, isOfSlot, notAt, out, type Claim } from './claim.ts';
import { isImpossible, type ProofStep, type RuleStep } from './proof.ts';
import { countOf, differingSlots, type Row } from './row.ts';
import type { Technique } from './techniques/table.ts';

/**
 * What to draw on one peg of a row. Rows and slots count from 1. `correct`: it is in place. `not-here`: the slot is not
 * this color. `out`: the color is not in the code. `earns`: the color is in the code. `look`: nothing is claimed of it.
 */
export interface Mark {
  readonly row: number;
  readonly slot: number;
  readonly is: 'correct' | 'earns' | 'not-here' | 'out' | 'look';
}

const COUNTING: readonly Technique[] = ['missing-pegs', 'add-rows'];

type Kinds = (Mark['is'] | undefined)[];

/** The rows that a step reads show its premises and its result. On the others, only what is out stays struck. */
export function marksOfStep(rows: readonly Row[], known: readonly Claim[], step: ProofStep): Mark[] {
  if ('steps' in step) return marksOfClaims(rows, known, step.claims);
  const claims = isImpossible(step) ? [] : step.claims;
  const own = [...premisesOf(step), ...(step.clash ?? []), ...claims, ...swappedIn(step, claims)];
  const standing = [...known, ...step.cited.flat(), ...own];
  if (step.rows.length === 0) return marksOfClaims(rows, standing, own);
  // A peg that the rows read are missing can only be shown on another row.
  const finds = COUNTING.includes(step.technique) ? own.filter(({ kind }) => kind === 'atLeast') : [];
  return rows.flatMap((row) => {
    const isRead = step.rows.some(({ number }) => number === row.number);
    return marksOn(row, isRead ? kindsInRowRead(row, step, standing, own) : kindsIn(row, standing, finds));
  });
}

/** For what is said of the code without reading any row. */
export function marksOfClaims(rows: readonly Row[], known: readonly Claim[], claims: readonly Claim[]): Mark[] {
  return rows.flatMap((row) => marksOn(row, kindsIn(row, [...known, ...claims], claims)));
}

/** A guess that is checked against a row is a whole code, so it also tells how often each color occurs. */
function premisesOf({ technique, premises }: RuleStep): readonly Claim[] {
  if (technique !== 'check-a-row') return premises;
  const guess = premises.map(({ color }) => color);
  return [...premises, ...guess.map((color) => atLeast(color, countOf(color, guess)))];
}

/** The pegs that a swap is shown to move. */
function swappedIn({ technique, rows }: RuleStep, claims: readonly Claim[]): Claim[] {
  if (technique !== 'one-swap') return [];
  const { guess } = rows[0]!;
  const placed = claims.filter(isOfSlot).filter(({ kind, color, slot }) => kind === 'at' && guess[slot] !== color);
  return placed.map(({ slot }) => notAt(guess[slot]!, slot));
}

function kindsInRowRead(row: Row, step: RuleStep, standing: readonly Claim[], own: readonly Claim[]): Kinds {
  const compared = comparedSlots(row, step);
  if (compared) return kindsOfCompared(row, compared, standing, own);
  const kinds = kindsIn(row, standing, own);
  // A step that only counts the row's key pegs is about all the pegs that could earn them.
  const isWhole = COUNTING.includes(step.technique) || kindsIn(row, own, own).every((is) => !is);
  const capped = own.filter(isCap).map(({ color }) => color);
  const isCounted = (color: number) =>
    capped.some((one) => row.guess.includes(one)) ? capped.includes(color) : isWhole;
  return kinds.map((is, slot) => is ?? (isCounted(row.guess[slot]!) ? 'look' : undefined));
}

/** What two rows have in common cancels out, so it is left bare. */
function kindsOfCompared(row: Row, slots: readonly number[], standing: readonly Claim[], own: readonly Claim[]): Kinds {
  const kinds = kindsIn(row, standing, own);
  return row.guess.map((color, slot) => {
    if (!slots.includes(slot)) return undefined;
    if (kinds[slot] !== 'correct' && own.includes(atLeast(color, countOf(color, row.guess)))) return 'earns';
    return kinds[slot] === 'earns' ? 'look' : (kinds[slot] ?? 'look');
  });
}

function kindsIn({ guess }: Row, standing: readonly Claim[], own: readonly Claim[]): Kinds {
  const kinds: Kinds = guess.map((color, slot) => {
    const isFound = own.some((claim) => claim.kind === 'atLeast' && claim.color === color);
    if ((isFound ? standing : own).includes(at(color, slot))) return 'correct';
    if (standing.includes(out(color))) return 'out';
    return own.includes(notAt(color, slot)) ? 'not-here' : undefined;
  });
  // No more pegs of a color earn a key peg than the code is known to have.
  for (const { kind, color, count } of own.filter(isOfCount)) {
    const slots = [...guess.keys()].filter((slot) => kind === 'atLeast' && guess[slot] === color);
    const earning = slots.filter((slot) => kinds[slot] === 'correct' || kinds[slot] === 'earns').length;
    for (const slot of slots.filter((one) => !kinds[one]).slice(0, Math.max(0, count - earning))) kinds[slot] = 'earns';
  }
  return kinds;
}

/** The slots of the row that set it apart from the other, if the step compares two. */
export function comparedSlots(row: Row, { technique, rows }: RuleStep): number[] | undefined {
  if (technique !== 'compare-slots' && technique !== 'compare-pegs') return undefined;
  const other = rows.find(({ number }) => number !== row.number)!;
  const slots = differingSlots(row.guess, other.guess);
  const unmatched = slots.map((slot) => other.guess[slot]!);
  const isMatched = (slot: number) => {
    const match = unmatched.indexOf(row.guess[slot]!);
    return match !== -1 && unmatched.splice(match, 1).length > 0;
  };
  const apart = technique === 'compare-slots' ? slots : slots.filter((slot) => !isMatched(slot));
  return apart.length > 0 ? apart : [...row.guess.keys()];
}

function marksOn({ number }: Row, kinds: Kinds): Mark[] {
  return kinds.flatMap((is, slot) => (is ? { row: number, slot: slot + 1, is } : []));
}
