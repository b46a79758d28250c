import { coachBudget } from './appraiser.ts';
import { Budget, ifAffordable, OutOfBudget } from './budget.ts';
import { GuessLists, RATING_WORK, weightsOf } from './heuristics.ts';
import { chooseGuess } from './sampling.ts';
import { afterDodge } from '../codes/dodge.ts';
import type { Position } from '../codes/position.ts';
import { feedbackCount, type Packed, type PackedCodes } from '../kernel/packed.ts';
import { findBest, MAX_RATED, rateEach } from '../kernel/scoring.ts';

// The dodger's answers are fixed, so a game against it has no chance in it: each guess leads to one position, and
// the best play is the shortest way to a position of one code.

/** Guesses that beat the dodger, the winning one included. */
export type Line = readonly Packed[];

export interface Win {
  readonly line: Line;
  /** Whether no line is shorter. One that is not proved the shortest still wins. */
  readonly exact: boolean;
}

/** The work of choosing each guess of a first line, which the search then tries to beat. */
const GREEDY_WORK = 10_000_000;

/** The work of following a guess in JavaScript, and of each code that it is scored against. */
const STEP_WORK = 20_000;
const CODE_WORK = 20;

/** Parts are weighed by this power of their size, so that the largest all but decides. */
const STEEPNESS = 8;

/** It remembers nothing from one call to the next, so a review learns just what a hint said. */
export function shortestWin(position: Position, work = coachBudget(position.rules, 'advice')): Win {
  const search = new WinSearch(work);
  let line = greedyLine(position);
  const exact = ifAffordable(() => {
    for (let shorter; (shorter = search.within(position, line.length - 1));) line = shorter;
    return true;
  });
  return { line, exact: exact ?? false };
}

/** Always leaves the dodger as few codes as it can. */
function greedyLine(position: Position): Line {
  if (position.codes.length === 1) return [position.codes[0]!];
  const { guess, member } = chooseGuess(position, 'largest', GREEDY_WORK);
  const next = afterDodge(position, guess);
  // A guess chosen on a sample may tell nothing, but a code that fits always rules itself out.
  return next.codes.length < position.codes.length
    ? [guess, ...greedyLine(next)]
    : [member, ...greedyLine(afterDodge(position, member))];
}

/** Looks for wins of a given length on one board. Its methods share the work, and throw `OutOfBudget` past it. */
export class WinSearch {
  private readonly budget: Budget;
  private readonly lists = new GuessLists(MAX_RATED);
  /** For a set of codes, the most guesses that are known to be too few. */
  private readonly tooFew = new Map<string, number>();

  constructor(work: number) {
    this.budget = new Budget(work);
  }

  /** A line of at most `length` guesses, if there is one. */
  within(position: Position, length: number): Line | undefined {
    const { rules, codes } = position;
    if (codes.length > mostCodes(rules.pegs, length)) return undefined;
    if (codes.length === 1) return [codes[0]!];
    if (codes.length > MAX_RATED) throw new OutOfBudget();
    const key = codes.join();
    if (length <= (this.tooFew.get(key) ?? 0)) return undefined;

    for (const guess of this.hopefuls(position, mostCodes(rules.pegs, length - 1))) {
      const line = this.startingWith(position, guess, length);
      if (line) return line;
    }
    this.tooFew.set(key, length);
    return undefined;
  }

  /** The same, for lines that begin with this guess. It must not be the only code left. */
  startingWith(position: Position, guess: Packed, length: number): Line | undefined {
    this.budget.spend(STEP_WORK + position.codes.length * CODE_WORK);
    const next = afterDodge(position, guess);
    const rest = next.codes.length < position.codes.length && this.within(next, length - 1);
    return rest ? [guess, ...rest] : undefined;
  }

  /** The guesses that leave the dodger no more than `most` codes, with those that leave it fewest first. */
  private hopefuls(position: Position, most: number): Iterable<Packed> {
    const { rules, codes } = position;
    const guesses = this.lists.of(position);
    if (!guesses) throw new OutOfBudget();
    this.budget.spend(guesses.length * (codes.length + RATING_WORK));
    if (most === 1) {
      const separating = (list: PackedCodes) => findBest(rules.pegs, codes, list, 'largest', 2);
      const found = separating(codes) ?? separating(guesses);
      return found ? [found.guess] : [];
    }
    const weigh = (size: number) => (size > most ? Infinity : size ** STEEPNESS);
    const ratings = rateEach(rules.pegs, codes, guesses, weightsOf({ weigh, winWeight: 0 }, codes.length));
    const places: number[] = [];
    ratings.forEach((rating, place) => rating < Infinity && places.push(place));
    return places.sort((a, b) => ratings[a]! - ratings[b]!).map((place) => guesses[place]!);
  }
}

/**
 * No line of this length wins against more codes, since the dodger keeps at least an even share of them. One feedback
 * never occurs: all pegs correct but one, and that one misplaced.
 */
function mostCodes(pegs: number, length: number): number {
  return length < 1 ? 0 : (feedbackCount(pegs) - 1) ** (length - 1);
}
