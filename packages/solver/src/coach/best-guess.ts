import type { Clue, Code, Rules } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import { splitOf } from '../codes/splits.ts';
import { hasDouble } from '../deduction/row.ts';
import { isMistake } from '../grading/verdict.ts';
import { pack } from '../kernel/packed.ts';
import { describeAdvice, whyBetter } from '../words/merits.ts';
import { pictureOf, SPLIT_LABELS, type SplitPicture } from '../words/splits.ts';
import { deliberate } from './advice.ts';
import type { HintRequest } from './hint.ts';

/** The best guess and why it is. Unless one code fits, a picture shows how it splits the codes, beside a whole draft. */
export function bestGuessHint(
  rules: Rules,
  clues: readonly Clue[],
  { draft = [], dodging }: Pick<HintRequest, 'draft' | 'dodging'> = {},
): { best: Code; text: Sentence; splits?: SplitPicture } {
  const { advice, split, position, grade } = deliberate(rules, clues, { dodging });
  const hint = { best: advice.best, text: describeAdvice(advice, dodging) };
  if (advice.remaining === 1) return hint;

  const best = { ...split, label: SPLIT_LABELS.best };
  const guess = draft.filter((peg) => typeof peg === 'number');
  // A form may hold a color twice on a board without repeats, and that is no guess yet either.
  const isGuess = guess.length === rules.pegs && (rules.repeats || !hasDouble(guess));
  if (!isGuess || String(guess) === String(advice.best)) return { ...hint, splits: pictureOf([best], { dodging }) };

  const own = { ...splitOf(position, guess), label: SPLIT_LABELS.own };
  const { verdict, exact, chances } = grade(pack(rules, guess));
  const comparison = isMistake(verdict)
    ? whyBetter(rules, best, own, { dodging, chances, isTold: true })
    : say('coach.asGood', { guess: pegsOf(rules, guess), exact, verdict });
  return { ...hint, text: sentences(hint.text, comparison), splits: pictureOf([own, best], { dodging }) };
}
