import type { Clue, Code, Rules } from '@codebreaker/engine';
import { say, type Sentence } from '@codebreaker/messages';
import { advise, countCandidates, findConflict, findFacts, listCandidates } from '@codebreaker/solver/coach';
import type { Advice, Conflict } from '@codebreaker/solver/coach';
import { bestGuessHint } from '@codebreaker/solver/coach/best-guess';
import { isMereCap } from '@codebreaker/solver/coach/facts';
import { withoutRepeats, type WithoutRepeats } from '@codebreaker/solver/coach/without-repeats';
import { describeConflict, type Corrections } from '@codebreaker/solver/words/corrections';
import { describeAdvice, describeRemaining } from '@codebreaker/solver/words/merits';
import { describeWithoutRepeats } from '@codebreaker/solver/words/proof/verdicts';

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
  readonly text: Sentence;
  /** The first few. */
  readonly codes: readonly Code[];
  /** Whether those are all. */
  readonly areFew: boolean;
}

export type OtherAnswer = WithoutRepeats & { readonly text: Sentence };

export type Position =
  | Impasse
  | { readonly kind: 'solved'; readonly code: Code; readonly guesses: number }
  | {
      readonly kind: 'open';
      readonly fitting: Fitting;
      readonly advice: Advice & { readonly text: Sentence };
      readonly withoutRepeats?: OtherAnswer;
    };

export function consult(rules: Rules, clues: readonly Clue[]): Position {
  const impasse = findImpasse(rules, clues);
  if (impasse) return impasse;
  const win = clues.findIndex(({ correct }) => correct === rules.pegs);
  if (win !== -1) return { kind: 'solved', code: clues[win]!.guess, guesses: win + 1 };
  const advice = advise(rules, clues);
  return {
    kind: 'open',
    fitting: findFitting(rules, clues, advice.remaining),
    advice: { ...advice, text: describeAdvice(advice) },
    withoutRepeats: findOtherAnswer(rules, clues),
  };
}

export function findImpasse(rules: Rules, clues: readonly Clue[]): Impasse | undefined {
  const conflict = findConflict(rules, clues);
  return conflict && { kind: 'conflict', conflict, corrections: describeConflict(clues, conflict.fixes) };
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
export function summarize(rules: Rules, clues: readonly Clue[]) {
  const facts = findFacts(rules, clues);
  const leading = facts.filter((fact) => !fact.implied && !isMereCap(fact)).slice(0, MOST_FACTS);
  return {
    facts: leading,
    hasProofs: facts.length > 0,
    noFacts: leading.length === 0 && clues.length > 0 ? say('solve.noFacts') : undefined,
    best: bestGuessHint(rules, clues),
  };
}
