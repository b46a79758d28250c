import type { Clue, Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { partsOf } from '../codes/partition.ts';
import { afterDodge, dodgersAnswer } from '../codes/dodge.ts';
import type { Position } from '../codes/position.ts';
import { unpack, type Packed } from '../kernel/packed.ts';
import { coachBudget, type Appraisal } from '../search/appraiser.ts';
import { ifAffordable } from '../search/budget.ts';
import { shortestWin, WinSearch, type Win } from '../search/shortest-win.ts';
import { SolverError } from '../solver-error.ts';
import type { Grade, Grader } from './grade.ts';
import type { Stretch } from './stretches.ts';
import { ORDINARY_ROWS, type Valuation, type Valuer } from './valuer.ts';
import { verdictOf } from './verdict.ts';

// Against the dodger a position is worth the length of its shortest win, so a loss is whole and there is no luck. The
// shortest win is also the best chance of winning in time, so the limit on guesses has no say.

/** Values a game by the shortest wins against the dodger's real answers. */
export function dodgerValuer(rules: Rules): Valuer {
  const wins = new Map<string, Win>();
  /** The shortest win that the search finds. Within one game, a stretch's first row and its guesses tell its position. */
  function study({ position, row }: Stretch): Win {
    const key = `${row} ${position.played.length}`;
    if (!wins.has(key)) wins.set(key, shortestWin(position, row < ORDINARY_ROWS ? undefined : lateWork(rules)));
    return wins.get(key)!;
  }

  return {
    study,
    value(stretches) {
      // From the end, since the way that the game went on from a position is one more line to compare.
      const valuations: Valuation[] = [];
      let next: Win | undefined;
      for (const stretch of stretches.toReversed()) {
        const { position, guess } = stretch;
        const own =
          guess === undefined ? undefined : { line: [guess, ...(next?.line ?? [])], exact: next?.exact ?? true };
        const win = (next = shorterOf(study(stretch), own));
        const grader = graderBeside(position, win);
        valuations.unshift({
          ...stretch,
          best: appraisalOf(position, win),
          played: own && appraisalOf(position, own),
          shortest: win.line.map((code) => unpack(rules, code)),
          graderAt: () => grader,
        });
      }
      return valuations;
    },
  };
}

/** What a guess adds to the shortest win, which is `best`. */
export function gradeAgainstDodger(position: Position, guess: Packed, best: Win): Grade {
  const next = shortestWin(afterDodge(position, guess));
  return gradeOf(Math.max(1 + next.line.length - best.line.length, 0), best.exact && next.exact);
}

const gradeOf = (loss: number, exact: boolean): Grade => ({ loss, exact, verdict: verdictOf(loss) });

/** `own` begins with the guess that was played. It stands if it is no longer, or if that guess was the advice. */
function shorterOf(found: Win, own: Win | undefined): Win {
  if (!own || (own.line.length > found.line.length && own.line[0] !== found.line[0])) return found;
  return { line: own.line, exact: found.exact && own.line.length === found.line.length };
}

/** Late in a very long game a full search of each position would add up to a wait, where it has a budget at all. */
const lateWork = (rules: Rules) => coachBudget(rules, 'advice') / 10;

function appraisalOf({ codes }: Position, { line, exact }: Win): Appraisal {
  return { guess: line[0]!, total: line.length * codes.length, exact };
}

/** A guess that comes without an appraisal is a lesson's candidate, of which it is enough to know if it is as good. */
function graderBeside(position: Position, { line, exact }: Win): Grader {
  const search = new WinSearch(coachBudget(position.rules, 'advice'));
  return {
    best: line[0]!,
    grade(guess, played) {
      if (played) return gradeOf(played.total / position.codes.length - line.length, exact && played.exact);
      const isAsGood = guess === line[0] || ifAffordable(() => search.startingWith(position, guess, line.length));
      return isAsGood ? gradeOf(0, exact) : gradeOf(1, false);
    },
  };
}

export function requireDodged({ position, row, idle, guess }: Stretch, clues: readonly Clue[]): void {
  if (guess === undefined) return;
  const clue = clues[row + idle.length]!;
  const { correct, misplaced } = dodgersAnswer(partsOf(position, clue.guess));
  if (correct !== clue.correct || misplaced !== clue.misplaced) {
    throw new SolverError(say('review.notDodger', { row: row + idle.length + 1 }));
  }
}
