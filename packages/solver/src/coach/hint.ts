import type { Code } from '@codebreaker/engine';
import type { Sentence } from '@codebreaker/messages';
import type { Draft } from '../bets/draft.ts';
import type { Question } from '../bets/question.ts';
import type { Statement } from '../deduction/limit.ts';
import type { Mark } from '../deduction/marks.ts';
import type { Cell, Notes } from '../deduction/notes.ts';
import type { Technique } from '../deduction/techniques/table.ts';
import type { Step } from '../words/proof/steps.ts';
import type { SplitPicture } from '../words/splits.ts';

/** Plain JSON, which can be stored and shown again without the solver. */
export interface Hint {
  /**
   * `ask` is a question, which a `step` answers with a proof and a `bet` with one peg to try. In a puzzle, `look` says
   * where to look. `note` doubts the player's notes, and `misfit` objects to their draft. `whole` accepts a draft that
   * needs no more pegs, and `done` has nothing to add.
   */
  readonly kind: 'count' | 'guess' | 'note' | 'misfit' | 'ask' | 'look' | 'step' | 'bet' | 'whole' | 'done';
  /** How many rows had been played when it was given. */
  readonly row: number;
  /** What is said first, of an answer that was right. */
  readonly praise?: Sentence;
  readonly text: Sentence;
  /** The rows that it speaks of, counted from 1. */
  readonly rows?: number[];
  readonly question?: Question;
  /** That of the step which would answer the question. */
  readonly technique?: Technique;
  readonly step?: Step;
  /** All that the step proves. */
  readonly told?: Statement[];
  /** The notes that the rows do not bear out. */
  readonly notes?: Cell[];
  /** The pegs of a misfit that have to change. */
  readonly wrong?: Cell[];
  /** The pegs that a question compares, or those that would earn key pegs if a bet were right. */
  readonly marks?: Mark[];
  /** The best guess, and how it splits the codes that fit, beside the player's own if the draft is full. */
  readonly best?: Code;
  readonly splits?: SplitPicture;
  /** The guess as far as it is built. Only a `step` or a `bet` changes it. */
  readonly draft?: Draft;
  /** The finished guess, which fits every row. */
  readonly guess?: Code;
  /** For the next request: the draft that came with this one. */
  readonly heard?: Draft;
}

/** A hint, before it is known which row it is given on. */
export type Reply = Omit<Hint, 'row'>;

/** What the coach needs to know of an earlier hint, which is none of its words. */
export type GivenHint = Omit<Hint, 'praise' | 'text' | 'step' | 'splits'>;

export interface HintRequest {
  /** Help toward a guess, how many codes fit, or the best guess. */
  readonly ask: 'step' | 'count' | 'guess';
  /** The hints so far in this game, so that nothing is told twice. */
  readonly given?: readonly GivenHint[];
  /** The player's notes: for each slot, the colors ruled out of it. */
  readonly ruledOut?: Notes;
  /** The player's half-built guess. Without one, or with the same as last time, the hints go on from their own. */
  readonly draft?: Draft;
  /** The color of a choice that the player has picked, but has no slot for yet. */
  readonly picked?: number;
  /** The caller puts each hint's draft in the player's form, so the same draft again means that they took pegs out. */
  readonly hasForm?: boolean;
  /** Whether the codemaker is the dodger, against which no guess wins by chance. */
  readonly dodging?: boolean;
  /** The rows are a puzzle's, not the player's guesses. The hints follow its easiest proof, and point before each step. */
  readonly puzzle?: boolean;
}
