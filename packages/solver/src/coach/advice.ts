import type { Clue, Rules } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { say } from '@codebreaker/messages';
import { unpack, type Packed } from '../kernel/packed.ts';
import { positionAfter, type Position } from '../codes/position.ts';
import { splitOf } from '../codes/splits.ts';
import { gradeAgainstDodger } from '../grading/dodger.ts';
import { graderFor } from '../grading/grade.ts';
import { recommend, type Advice } from '../grading/recommend.ts';
import { guessesLeft } from '../grading/turn.ts';
import { Appraiser, coachBudget } from '../search/appraiser.ts';
import { shortestWin } from '../search/shortest-win.ts';
import { sumUpSplit, whyPlay } from '../words/merits.ts';

export interface AdviceOptions {
  /** Whether the codemaker is the dodger. The best guess then begins the shortest win against its answers. */
  readonly dodging?: boolean;
}

/** The guess with the best chance of winning within the limit, and of those the quickest; and why. */
export function advise(rules: Rules, clues: readonly Clue[], options?: AdviceOptions): Advice {
  return deliberate(rules, clues, options).advice;
}

/** Advice, with what it takes to set another guess beside it. */
export function deliberate(rules: Rules, clues: readonly Clue[], options: AdviceOptions = {}) {
  const position = positionAfter(rules, clues);
  const left = guessesLeft(rules, clues.length);
  const { guess, total, wins, exact, grade } = (options.dodging ? planAgainstDodger : planForAnyCode)(position, left);
  const split = splitOf(position, unpack(rules, guess));
  const { total: remaining, canWin, most } = sumUpSplit(split);
  const advice: Advice = {
    remaining,
    best: split.guess,
    canWin,
    expectedGuesses: total / remaining,
    ...(wins < remaining && { winChance: wins / remaining }),
    exact,
    why: options.dodging
      ? say('coach.againstDodger', { guess: pegsOf(rules, split.guess), remaining, left: most })
      : whyPlay(rules, split, left, clues.length === 0),
  };
  return { advice, split, position, grade };
}

function planForAnyCode(position: Position, left: number) {
  const appraiser = new Appraiser(coachBudget(position.rules, 'advice'));
  const plan = recommend(position, left, appraiser);
  return { ...plan, grade: (other: Packed) => graderFor(appraiser, position, plan.usual, left).grade(other) };
}

function planAgainstDodger(position: Position, left: number) {
  const win = shortestWin(position);
  const size = position.codes.length;
  const { length } = win.line;
  return {
    guess: win.line[0]!,
    total: length * size,
    wins: left > 0 && left < length ? 0 : size,
    exact: win.exact,
    grade: (other: Packed) => gradeAgainstDodger(position, other, win),
  };
}
