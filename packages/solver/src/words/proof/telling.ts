import { listOf, symbolWords, type Code, type Rules } from '@codebreaker/engine';
import { allColors, countRange, isOfCount, type Claim } from '../../deduction/claim.ts';
import type { RuleStep } from '../../deduction/proof.ts';
import { colorsIn, countOf, type Row } from '../../deduction/row.ts';
import { amount, namePegs, numberWord } from '../grammar.ts';
import type { FeedbackNouns } from '../vocabulary.ts';
import { stateClaims } from './claims.ts';

/** A step to be put into words, with the phrases that most sentences need. */
export interface Telling extends RuleStep {
  readonly rules: Rules;
  readonly nouns: FeedbackNouns;
  /** The first of its rows, and "row 2" or "rows 1 and 2". */
  readonly row: Row;
  readonly name: string;
  /** Its premises and its claims, each as a clause. */
  readonly since: string;
  readonly so: string;
  /** Whether the rule itself fails, and so has no claims. */
  readonly fails: boolean;
}

/** The argument, up to where its conclusion begins, and the conclusion. Capitals and the last period are added. */
export type Said = readonly [why: string, conclusion: string];

export type Sayer = (telling: Telling) => Said;

/** "none", "only one". */
export function just(count: number, noun?: string): string {
  if (count === 0) return noun ? `no ${noun}` : 'none';
  return `only ${noun ? amount(count, noun) : numberWord(count)}`;
}

/** "none", "at most one". */
export function upTo(count: number): string {
  return count === 0 ? 'none' : `at most ${numberWord(count)}`;
}

/** "row 2's key peg", "both of row 2's key pegs", "one of row 2's three key pegs". */
export function shareOf(part: number, owner: string, whole: number, noun: string): string {
  if (part < whole) return `${numberWord(part)} of ${owner} ${amount(whole, noun)}`;
  if (whole === 1) return `${owner} one ${noun}`;
  return `${whole === 2 ? 'both' : `all ${numberWord(whole)}`} of ${owner} ${noun}s`;
}

/** The pegs that claims of "at least" vouch for. */
export function pegsFound(claims: readonly Claim[]): number[] {
  return claims.flatMap((claim) => (claim.kind === 'atLeast' ? Array<number>(claim.count).fill(claim.color) : []));
}

/** Every peg that the code could have, as far as the claims and the rules tell. */
export function pegsPossible(rules: Rules, claims: readonly Claim[]): number[] {
  return pegsAllowed(
    allColors(rules).flatMap((color) => Array<number>(countRange(rules).max).fill(color)),
    claims,
  );
}

function capOf(claims: readonly Claim[], color: number): number {
  const caps = claims.filter(isOfCount).filter((claim) => claim.kind === 'atMost' && claim.color === color);
  return Math.min(...caps.map(({ count }) => count));
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh'];

/** Pegs that come on top of `base`: "a yellow and a second red", "two more reds". */
export function nameExtras(rules: Rules, extras: Code, base: Code, conjunction = 'and'): string {
  return listOf(
    extraNames(rules, extras, base).map(({ article, name }) => article + name),
    conjunction,
  );
}

/** The same, to follow "its" or "row 2's": "yellow and second red". */
export function nameOwn(rules: Rules, pegs: Code, base: Code = []): string {
  // After "two reds and", a bare "yellow" could be two as well.
  const isCounted = base.length === 0 && colorsIn(pegs).length < pegs.length;
  return isCounted ? namePegs(rules, pegs) : listOf(extraNames(rules, pegs, base).map(({ name }) => name));
}

function extraNames(rules: Rules, extras: Code, base: Code): { article: string; name: string }[] {
  return colorsIn(extras).map((color) => {
    const [count, had] = [countOf(color, extras), countOf(color, base)];
    const { name, one, many } = symbolWords(rules, color);
    if (count > 1) return { article: '', name: `${numberWord(count)} ${had > 0 ? 'more ' : ''}${many}` };
    return had > 0
      ? { article: 'a ', name: `${ORDINALS[had]} ${name}` }
      : { article: one.slice(0, -name.length), name };
  });
}

/** The pegs that are left when those beyond what the claims allow are taken away. */
export function pegsAllowed(pegs: Code, claims: readonly Claim[]): number[] {
  return pegs.filter((color, slot) => countOf(color, pegs.slice(0, slot)) < capOf(claims, color));
}

/** What is cited for some of the premises, as a clause. */
export function citing({ rules, premises, cited }: Telling, isWanted: (premise: Claim) => boolean): string {
  return stateClaims(rules, cited.filter((_, at) => isWanted(premises[at]!)).flat());
}
