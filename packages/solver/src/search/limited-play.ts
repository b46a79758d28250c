import { ESTIMATE_WORK, type Appraisal } from './appraiser.ts';
import { Budget, ifAffordable, OutOfBudget } from './budget.ts';
import { estimatorOf } from './estimate.ts';
import { canRateAll, GuessLists, MEASURES, rateAll, scaleOf, type Measure } from './heuristics.ts';
import { MAX_PROVED_CODES, PerfectPlay, type Plan } from './optimal.ts';
import { chooseGuess, sample } from './sampling.ts';
import { spreadOf } from '../codes/partition.ts';
import { outcomesOf, type Position } from '../codes/position.ts';
import { placeOf, type Packed, type PackedCodes } from '../kernel/packed.ts';
import { findBest } from '../kernel/scoring.ts';

/** A guess, and how many of the codes left are found within the limit if play goes on for the best chance. */
export interface Odds {
  readonly guess: Packed;
  readonly wins: number;
  readonly exact: boolean;
}

/** With this many guesses in hand beyond the average, even a wasted one leaves a win certain. */
const AMPLE_MARGIN = 4;

/** The work given to each question, on every board: the most wins take far longer to prove than the least total. */
const WORK = 300_000_000;
const MAX_GUESSES = 120_000;

/** The work of splitting a set in JavaScript, and of each of its codes. */
const SPLIT_WORK = 10_000;
const CODE_WORK = 20;

/** The kernel bounds this many guesses at once, so that most never need a closer look. */
const RUN = 32;

/** Whether the `left` guesses that the limit still allows are few enough to matter. Past the limit they do not. */
export function isShortOfGuesses({ codes }: Position, left: number, best: Plan): boolean {
  return left > 0 && left <= codes.length && left < best.total / codes.length + AMPLE_MARGIN;
}

/** Play for the best chance of winning within `left` guesses: by proof if the budget allows, and else by estimate. */
export class LimitedPlay {
  private readonly budget = new Budget(0);
  private readonly perfect = new PerfectPlay(this.budget);
  private readonly lists = new GuessLists(MAX_GUESSES);
  private readonly memo = new Map<string, number>();

  /** `usual` is the best guess without a limit. */
  best(position: Position, left: number, { guess: usual, exact }: Appraisal): Odds {
    const size = position.codes.length;
    // An estimated best that is sure to win is as good as another search would find.
    const start = exact ? undefined : this.after(position, usual, left);
    if (start?.wins === size && left > 2) return start;
    const sure = this.afford(() => this.perfect.bestPlan(position, left));
    if (sure) return { guess: sure.guess, wins: size, exact: true };
    if (left <= 2) return this.bestAtTheEnd(position, left, usual);

    let best = start ?? this.after(position, usual, left);
    if (!best.exact) return best;
    const isProved = this.afford(() => {
      for (best of this.improvements(position, left, best));
      return true;
    });
    return { ...best, exact: isProved ?? false };
  }

  after(position: Position, guess: Packed, left: number): Odds {
    const { canWin, sizes } = spreadOf(position.rules.pegs, position.codes, guess);
    if (left <= 2) return { guess, wins: Number(canWin) + (left - 1) * sizes.length, exact: true };
    const proved = this.afford(() => this.winsAfter(position, guess, left));
    if (proved !== undefined) return { guess, wins: proved, exact: true };
    const estimator = estimatorOf(position.rules);
    const wins = sizes.reduce((sum, size) => sum + estimator.winsOf(size, left - 1), Number(canWin));
    return { guess, wins, exact: false };
  }

  private afford<Result>(search: () => Result): Result | undefined {
    this.budget.left = WORK;
    return ifAffordable(search);
  }

  /** The last guess finds one code in each part of the guess before it. Of equals, one that could win ends sooner. */
  private bestAtTheEnd(position: Position, left: number, usual: Packed): Odds {
    const { codes } = position;
    const measure: Measure = { weigh: (size) => (size / codes.length) ** 2 / 4 - 1, winWeight: -1.5 };
    const choice = chooseGuess(position, measure, ESTIMATE_WORK);
    const worth = ({ guess, wins }: Odds) => wins + (placeOf(codes, guess) >= 0 ? 0.5 : 0);
    const best = [usual, choice.member, choice.guess]
      .map((guess) => this.after(position, guess, left))
      .reduce((one, other) => (worth(other) > worth(one) ? other : one));
    return { ...best, exact: left === 1 || choice.exact || best.wins === codes.length };
  }

  /** Ever better guesses than `best`, of which the last is the best there is. */
  private *improvements(position: Position, left: number, best: Odds): Generator<Odds> {
    const { rules, codes } = position;
    const guesses = this.guessesFor(position);
    const ceiling = codes.length - Number(this.perfect.leastTotal(position, left) === Infinity);
    // No guess makes more parts of a subset than of the set, which caps what the guesses after this one can find.
    const cap = this.mostWins(position, 2) ** (left - 2);
    const bound = scaleOf({ weigh: (size) => -Math.min(size, cap), winWeight: -1 }, codes.length);

    const lead = rateAll(position, guesses, MEASURES.entropy, this.budget);
    for (const list of [Int32Array.of(lead.member, lead.guess), guesses]) {
      for (let first = 0; first < list.length && best.wins < ceiling; first += RUN) {
        const run = list.subarray(first, first + RUN);
        this.budget.spend(SPLIT_WORK + run.length * codes.length);
        if (!findBest(rules.pegs, codes, run, bound, -best.wins)) continue;
        for (const guess of run) {
          const wins = this.winsAfter(position, guess, left, best.wins, cap);
          if (wins > best.wins) yield (best = { guess, wins, exact: true });
        }
      }
    }
  }

  /** Exact if it is above `toBeat`. No part gives more than `cap`. */
  private winsAfter(position: Position, guess: Packed, left: number, toBeat = 0, cap = Infinity): number {
    this.budget.spend(SPLIT_WORK + position.codes.length * CODE_WORK);
    const outcomes = outcomesOf(position, guess).sort((a, b) => b.codes.length - a.codes.length);
    const most = ({ codes }: Position) => Math.min(codes.length, cap);
    let wins = outcomes.reduce((sum, outcome) => sum + most(outcome), Number(placeOf(position.codes, guess) >= 0));
    for (const outcome of outcomes) {
      if (wins > toBeat) wins -= most(outcome) - this.mostWins(outcome, left - 1);
    }
    return wins;
  }

  /** `left` is at least 2. */
  private mostWins(position: Position, left: number): number {
    const { rules, codes } = position;
    if (this.isPlainlyWon(position, left)) return codes.length;
    const guesses = this.guessesFor(position);
    const key = `${left} ${codes.join()}`;
    let wins = this.memo.get(key);
    if (wins !== undefined) return wins;

    if (left === 2) {
      const { guess } = rateAll(position, guesses, MEASURES['most-parts'], this.budget);
      const { canWin, sizes } = spreadOf(rules.pegs, codes, guess);
      wins = Number(canWin) + sizes.length;
    } else if (this.perfect.leastTotal(position, left) < Infinity) {
      wins = codes.length;
    } else {
      wins = [...this.improvements(position, left, { guess: codes[0]!, wins: 0, exact: true })].at(-1)!.wins;
    }
    this.memo.set(key, wins);
    return wins;
  }

  /** Whether a win is certain by just playing, each time, a code that splits the others well. This is quick to see. */
  private isPlainlyWon(position: Position, left: number): boolean {
    const { rules, codes } = position;
    if (codes.length <= left || left === 1) return codes.length <= left;
    if (codes.length > MAX_PROVED_CODES) return false;
    this.budget.spend(SPLIT_WORK + codes.length * (RUN + CODE_WORK));
    const scale = scaleOf(MEASURES['expected-size'], codes.length);
    const { guess } = findBest(rules.pegs, codes, sample(codes, RUN), scale)!;
    return outcomesOf(position, guess).every((outcome) => this.isPlainlyWon(outcome, left - 1));
  }

  private guessesFor(position: Position): PackedCodes {
    const guesses = this.lists.of(position);
    if (!guesses || !canRateAll(position, guesses, this.budget.left)) throw new OutOfBudget();
    return guesses;
  }
}
