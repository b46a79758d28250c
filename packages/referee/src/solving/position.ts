import type { Clue, Code, Phrase, Rules } from '@codebreaker/engine';
import { advise, countCandidates, findConflict, findFacts, listCandidates } from '@codebreaker/solver';
import type { Advice, Conflict, WordOptions } from '@codebreaker/solver';
import { bestGuessHint } from '@codebreaker/solver/coach/best-guess';
import { isMereCap } from '@codebreaker/solver/coach/facts';
import { withoutRepeats, type WithoutRepeats } from '@codebreaker/solver/coach/without-repeats';
import { describeAdvice, describeRemaining } from '@codebreaker/solver/words/commentary';
import { describeConflict, type Corrections } from '@codebreaker/solver/words/corrections';
import { nothingCertain } from '@codebreaker/solver/words/proof/verdicts';
import { describeWithoutRepeats } from '@codebreaker/solver/words/repeats';

// What the solver's screens show of some rows. A person gave the feedback, and may have got it wrong.

/** Up to this many codes are listed. */
const FEW_CODES = 20;
/** A summary leaves the rest to a proof. */
const MOST_FACTS = 6;

export interface Impasse {
  readonly kind: 'conflict';
  readonly conflict: Conflict;
  readonly corrections: Corrections;
}

export interface Fitting {
  readonly remaining: number;
  readonly text: string;
  /** The first few. */
  readonly codes: readonly Code[];
  /** Whether those are all. */
  readonly areFew: boolean;
}

export type OtherAnswer = WithoutRepeats & { readonly text: Phrase };

export type Position =
  | Impasse
  | { readonly kind: 'solved'; readonly code: Code; readonly guesses: number }
  | {
      readonly kind: 'open';
      readonly fitting: Fitting;
      readonly advice: Advice & { readonly text: Phrase };
      readonly withoutRepeats?: OtherAnswer;
    };

export function consult(rules: Rules, clues: readonly Clue[], words?: WordOptions): Position {
  const impasse = findImpasse(rules, clues, words);
  if (impasse) return impasse;
  const win = clues.findIndex(({ correct }) => correct === rules.pegs);
  if (win !== -1) return { kind: 'solved', code: clues[win]!.guess, guesses: win + 1 };
  const advice = advise(rules, clues, words);
  return {
    kind: 'open',
    fitting: findFitting(rules, clues, advice.remaining),
    advice: { ...advice, text: describeAdvice(advice) },
    withoutRepeats: findOtherAnswer(rules, clues),
  };
}

export function findImpasse(rules: Rules, clues: readonly Clue[], words?: WordOptions): Impasse | undefined {
  const conflict = findConflict(rules, clues, words);
  return conflict && { kind: 'conflict', conflict, corrections: describeConflict(clues, conflict) };
}

export function findFitting(rules: Rules, clues: readonly Clue[], remaining = countCandidates(rules, clues)): Fitting {
  const codes = listCandidates(rules, clues, FEW_CODES);
  return { remaining, text: describeRemaining(remaining), codes, areFew: remaining <= FEW_CODES };
}

/** The answer if repeats are forbidden, where that may be meant. `isSecret` keeps its codes out of the words. */
export function findOtherAnswer(rules: Rules, clues: readonly Clue[], isSecret = false): OtherAnswer | undefined {
  const other = withoutRepeats(rules, clues);
  return other && { ...other, text: describeWithoutRepeats(isSecret ? { ...other, codes: [] } : other) };
}

/** The main things that rows prove, or the words for there being none, and the best guess after them. */
export function summarize(rules: Rules, clues: readonly Clue[], words?: WordOptions) {
  const facts = findFacts(rules, clues, words);
  const leading = facts.filter((fact) => !fact.implied && !isMereCap(fact)).slice(0, MOST_FACTS);
  return {
    facts: leading,
    hasProofs: facts.length > 0,
    noFacts: leading.length === 0 && clues.length > 0 ? nothingCertain(rules) : undefined,
    best: bestGuessHint(rules, clues, words),
  };
}
