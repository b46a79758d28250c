import type { Clue, Code, Rules } from '@codebreaker/engine';
import { sentences, type Sentence } from '@codebreaker/messages';
import { describeAdvice, describeDraft } from '../words/merits.ts';
import { pictureOf, SPLIT_LABELS, type SplitPicture } from '../words/splits.ts';
import { deliberate, type AdviceOptions } from './advice.ts';

export interface BestGuessOptions extends AdviceOptions {
  /** The guess that the player is making. It is compared with the best one if no slot is empty. */
  readonly draft?: readonly (number | null | undefined)[];
}

/** Plain JSON, which can be stored and shown again without the solver. */
export interface BestGuess {
  readonly best: Code;
  readonly text: Sentence;
  /** Left out when one code fits. */
  readonly splits?: SplitPicture;
}

/** The best guess and why it is, with a picture of how it splits the codes beside the player's own. */
export function bestGuessHint(rules: Rules, clues: readonly Clue[], options: BestGuessOptions = {}): BestGuess {
  const { advice, split, weigh } = deliberate(rules, clues, options);
  const text = describeAdvice(advice, options.dodging);
  if (advice.remaining === 1) return { best: advice.best, text };

  const best = { ...split, label: SPLIT_LABELS.best };
  const draft = completed(rules, options.draft);
  if (!draft || String(draft) === String(advice.best))
    return { best: advice.best, text, splits: pictureOf([best], options) };
  const own = weigh(draft);
  return {
    best: advice.best,
    text: sentences(text, describeDraft(rules, own.split, own.grade, split, options.dodging)),
    splits: pictureOf([{ ...own.split, label: SPLIT_LABELS.own }, best], options),
  };
}

/** A form may hold a color twice on a board without repeats, and that is no guess yet either. */
function completed({ pegs, repeats }: Rules, draft: BestGuessOptions['draft'] = []): Code | undefined {
  const code = draft.filter((peg) => typeof peg === 'number');
  return code.length === pegs && (repeats || new Set(code).size === pegs) ? code : undefined;
}
