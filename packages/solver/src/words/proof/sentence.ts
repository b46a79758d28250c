import type { Code, Rules } from '@codebreaker/engine';
import { symbolWords, type SymbolWords } from '@codebreaker/engine/words/board';
import { colorNoun } from '@codebreaker/engine/rules';
import { allColors, countRange, isOfCount, type Claim } from '../../deduction/claim.ts';
import type { RuleStep } from '../../deduction/proof.ts';
import { colorsIn, countOf, type Row } from '../../deduction/row.ts';
import { amount, countPegs, numberWord } from '../grammar.ts';
import type { FeedbackNouns } from '../vocabulary.ts';
import { inWords, listed, say, type Wording } from './wording.ts';

/** A step to be put into words, with the phrases that most sentences need. */
export interface StepToWord extends RuleStep {
  readonly rules: Rules;
  readonly nouns: FeedbackNouns;
  /** The first of its rows, and "row 2" or "rows 1 and 2". */
  readonly row: Row;
  readonly name: string;
  /** Its claims as a clause. */
  readonly claimed: string;
  /** Whether the rule itself fails, and so has no claims. */
  readonly fails: boolean;
}

/** The reason and the result. What the marks show is left unsaid. The first capital and the last period are added. */
export type Sentence = readonly [why: Wording, conclusion: string];

export type SentenceWriter = (step: StepToWord) => Sentence;

/** "none", "only one". */
export function just(count: number, noun?: string): string {
  if (count === 0) return noun ? `no ${noun}` : 'none';
  return `only ${noun ? amount(count, noun) : numberWord(count)}`;
}

/** "none", "at most one". */
export function upTo(count: number): string {
  return count === 0 ? 'none' : `at most ${numberWord(count)}`;
}

/** "row 2's key peg", "row 2's three key pegs". */
export function keyPegsOf(name: string, count: number, noun: string): string {
  return `${name}'s ${count === 1 ? noun : amount(count, noun)}`;
}

/** The form of a word that agrees with so many things. */
export function agree(things: { readonly length: number }, one: string, many: string): string {
  return things.length === 1 ? one : many;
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

/** Pegs that come on top of `base`: "a yellow and a second red", "two more reds". The list goes on with `more`. */
export function extraPegs(rules: Rules, extras: Code, base: Code = [], ...more: Wording[]): Wording {
  return listed([...pegsByColor(rules, extras, base, true), ...more]);
}

export function nameExtras(rules: Rules, extras: Code, base: Code, conjunction = 'and'): string {
  return inWords(listed(pegsByColor(rules, extras, base, true), conjunction));
}

/** The same, to follow "its" or "row 2's": "yellow and second red". */
export function ownPegs(rules: Rules, pegs: Code, base: Code = []): Wording {
  return listed(pegsByColor(rules, pegs, base, false));
}

/** Pegs of a row, as a subject: "red and yellow", but "the 6", since a bare symbol reads as a number. */
export function thePegs(rules: Rules, pegs: Code, base: Code = []): Wording {
  const isBare = colorNoun(rules) === 'color' && countOf(pegs[0]!, [...base, ...pegs]) === 1;
  return say`${isBare ? '' : 'the '}${ownPegs(rules, pegs, base)}`;
}

/** A color as such, however many pegs have it. */
export function colorPeg(rules: Rules, color: number, form: keyof SymbolWords = 'name'): Wording {
  return [{ code: [color], words: symbolWords(rules, color)[form] }];
}

function pegsByColor(rules: Rules, pegs: Code, base: Code, hasArticle: boolean): Wording[] {
  return colorsIn(pegs).map((color, at) => {
    const [code, had] = [pegs.filter((peg) => peg === color), countOf(color, base)];
    if (had > 0 && code.length > 1) return say`${numberWord(code.length)} more ${colorPeg(rules, color, 'many')}`;
    if (had > 0) return say`${hasArticle ? 'a ' : ''}${ORDINALS[had]!} ${colorPeg(rules, color)}`;
    // After "two reds and", a bare "yellow" could be two as well.
    const isCounted = code.length > 1 || (!hasArticle && at > 0 && colorsIn(pegs).length < pegs.length);
    if (isCounted) return [{ code, words: countPegs(rules, color, code.length) }];
    return colorPeg(rules, color, hasArticle ? 'one' : 'name');
  });
}

/** The pegs that are left when those beyond what the claims allow are taken away. */
export function pegsAllowed(pegs: Code, claims: readonly Claim[]): number[] {
  return pegs.filter((color, slot) => countOf(color, pegs.slice(0, slot)) < capOf(claims, color));
}
