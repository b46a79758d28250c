import type { Clue, Code, Rules } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import type { Sentence } from '@codebreaker/messages';
import { pack, unpack, type Packed } from '../kernel/packed.ts';
import { positionAfter, type Position } from '../codes/position.ts';
import { splitOf, type Split } from '../codes/splits.ts';
import { gradeAgainstDodger } from '../grading/dodger.ts';
import { graderFor, type Grade } from '../grading/grade.ts';
import { recommend } from '../grading/recommend.ts';
import { guessesLeft } from '../grading/turn.ts';
import { Appraiser, coachBudget } from '../search/appraiser.ts';
import { shortestWin } from '../search/shortest-win.ts';
import { sumUpSplit, whyPlay } from '../words/merits.ts';
import { adviseAgainstDodger } from '../words/opponents.ts';

export interface AdviceOptions {
  /** Whether the codemaker is the dodger. The best guess then begins the shortest win against its answers. */
  readonly dodging?: boolean;
}

export interface Advice {
  /** How many codes still fit. This is always exact. */
  readonly remaining: number;
  readonly best: Code;
  /** Whether the best guess is one of the codes that fit. */
  readonly canWin: boolean;
  /** From now on, the winning guess included, as if there were no limit after this one. Whole against the dodger. */
  readonly expectedGuesses: number;
  /** The chance of winning within the board's limit on guesses, if that is less than certain. */
  readonly winChance?: number;
  /** Whether `best` and its figures are proved rather than estimated. */
  readonly exact: boolean;
  /** It begins with the best guess. */
  readonly why: Sentence;
}

/** The guess with the best chance of winning within the limit, and of those the quickest; and why. */
export function advise(rules: Rules, clues: readonly Clue[], options?: AdviceOptions): Advice {
  return deliberate(rules, clues, options).advice;
}

/** Advice, with what it takes to set another guess beside it. */
interface Deliberation {
  readonly advice: Advice;
  readonly split: Split;
  readonly weigh: (other: Code) => { split: Split; grade: Grade };
}

export function deliberate(rules: Rules, clues: readonly Clue[], options: AdviceOptions = {}): Deliberation {
  const position = positionAfter(rules, clues);
  const left = guessesLeft(rules, clues.length);
  const { guess, total, wins, exact, grade } = (options.dodging ? planAgainstDodger : planForAnyCode)(position, left);
  const split = splitOf(position, unpack(rules, guess));
  const { total: remaining, canWin, most } = sumUpSplit(split);
  const advice = {
    remaining,
    best: split.guess,
    canWin,
    expectedGuesses: total / remaining,
    ...(wins < remaining && { winChance: wins / remaining }),
    exact,
    why: options.dodging
      ? adviseAgainstDodger(pegsOf(rules, split.guess), remaining, most)
      : whyPlay(rules, split, left, clues.length === 0),
  };
  return { advice, split, weigh: (other) => ({ split: splitOf(position, other), grade: grade(pack(rules, other)) }) };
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
