import type { Rules } from '@codebreaker/engine';
import type { Position } from '../codes/position.ts';
import { Appraiser, coachBudget, type Appraisal } from '../search/appraiser.ts';
import { MAX_PROVED_CODES } from '../search/optimal.ts';
import { appraiseBeside, graderFor } from './grade.ts';
import { recommend } from './recommend.ts';
import type { Stretch } from './stretches.ts';
import { guessesLeft } from './turn.ts';
import type { Valuer } from './valuer.ts';
import { isMistake, verdictOf } from './verdict.ts';

/** Values a game by averages over the codes that fit, as any of them may be the secret. */
export function averageValuer(rules: Rules): Valuer {
  const appraiser = new Appraiser(coachBudget(rules, 'review'));
  // What the appraiser can prove depends on what it was asked before. So a stretch always begins with this question,
  // which needs none of its guesses.
  let latest: { start: Position; best: Appraisal } | undefined;
  function study({ start }: Stretch): Appraisal {
    if (latest?.start !== start) latest = { start, best: appraiser.best(start) };
    return latest.best;
  }

  return {
    study,
    // One at a time, so that a position's rows are graded while the search still holds its table.
    *value(stretches) {
      for (const stretch of stretches) {
        const { position, idle } = stretch;
        const atStart = study(stretch);
        // An estimate draws on the guesses played, and a hint's would have had the idle ones too.
        const found = atStart.exact || idle.length === 0 ? atStart : appraiser.best(position);
        const { best, played } = appraiseStage(appraiser, stretch, found);
        yield { ...stretch, best, played, graderAt: (left) => graderFor(appraiser, position, best, left) };
      }
    },
  };
}

/** The guess that was played beside the best that was found, which may have to give way to it. */
function appraiseStage(appraiser: Appraiser, { position, row, idle, guess }: Stretch, best: Appraisal) {
  if (guess === undefined) return { best, played: undefined };
  const played = appraiseBeside(appraiser, position, guess, best);
  // An estimated best is only the best of the guesses tried, and the player may have found a better one.
  if (played.total < best.total) {
    // Perfect play on a board is one figure, however the player opens.
    const better = position.played.length === 0 ? { ...played, total: best.total } : played;
    return { best: better, played: better };
  }

  // A review can prove what a hint could only estimate. It then lets the estimate stand, and blames nobody for it.
  const { rules, codes } = position;
  const mayDiffer = coachBudget(rules, 'advice') < Infinity && codes.length <= MAX_PROVED_CODES;
  if (mayDiffer && isMistake(verdictOf((played.total - best.total) / codes.length))) {
    const advice = recommend(position, guessesLeft(rules, row + idle.length));
    const estimate = { guess, total: best.total, exact: false };
    if (advice.guess === guess && !advice.isForced) return { best: estimate, played: estimate };
  }
  return { best, played };
}
