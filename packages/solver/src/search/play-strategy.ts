import { countCodes, groupDigits, plural, type Code, type Rules } from '@codebreaker/engine';
import { Budget, ifAffordable } from './budget.ts';
import { GuessLists, MEASURES, rateAll } from './heuristics.ts';
import { PerfectPlay } from './optimal.ts';
import { pack, unpack, type Packed } from '../kernel/packed.ts';
import { outcomesOf, positionAfter, type Position } from '../codes/position.ts';
import { SolverError } from '../solver-error.ts';
import { capNotMet, checkStrategy, type Strategy } from './strategy.ts';

export interface PlayOptions {
  /** The first guess, in place of the strategy's own. */
  readonly opening?: Code;
  /** For `optimal`: no secret may take more than this many guesses. */
  readonly within?: number;
  /** Called several times a second during long work, with a rough fraction that never falls. It may throw to stop. */
  readonly onProgress?: (fractionDone: number) => void;
}

export interface StrategyResult {
  /** Guesses, summed over every secret. */
  readonly total: number;
  readonly secrets: number;
  readonly worst: number;
  readonly opening: Code;
  /** `histogram[i]` is the number of secrets broken in `i + 1` guesses. */
  readonly histogram: readonly number[];
}

/** The work of a heuristic grows with the square of the number of codes. */
const MAX_HEURISTIC_CODES = 120_000;

/** Proofs get harder with the number of codes, and faster than that with many pegs and no repeats. */
const maxOptimalCodes = ({ pegs }: Rules) => (pegs <= 4 ? 5040 : 4096);

/** A last resort against a cap that makes a search far harder than its board: about six times the hardest board. */
const MAX_OPTIMAL_WORK = 300_000_000_000;

/** The work of splitting a position, for each of its codes. */
const SPLIT_WORK = 1000;

/** Plays a strategy against every secret. It walks the strategy's tree once, rather than one game for each secret. */
export function playStrategy(rules: Rules, strategy: Strategy, options: PlayOptions = {}): StrategyResult {
  const within = checkStrategy(strategy, options.within);
  const given = options.opening && pack(rules, options.opening);
  requireSmallEnough(rules, strategy);

  const secrets = countCodes(rules);
  const histogram: number[] = [];
  // Progress is the secrets broken so far, plus those of the position being searched as far as that search has come.
  let [broken, pending, reported] = [0, 0, 0];
  const budget = new Budget(strategy === 'optimal' ? MAX_OPTIMAL_WORK : Infinity, () => {
    reported = Math.max(reported, Math.min(1, (broken + pending * perfect.fractionDone) / secrets));
    options.onProgress?.(reported);
  });
  const perfect = new PerfectPlay(budget);
  const lists = new GuessLists(secrets);

  function choose(position: Position): Packed {
    const { codes, played } = position;
    pending = codes.length;
    if (strategy === 'optimal') {
      const plan = perfect.bestPlan(position, within - played.length);
      if (!plan) throw capNotMet(within, given !== undefined);
      return plan.guess;
    }
    if (strategy === 'simple') return codes[0]!;
    return rateAll(position, lists.of(position)!, MEASURES[strategy], budget).guess;
  }

  function recordWin(row: number): void {
    while (histogram.length <= row) histogram.push(0);
    histogram[row]!++;
    broken++;
  }

  function play(position: Position, guess = choose(position)): Packed {
    const row = position.played.length;
    budget.spend(position.codes.length * SPLIT_WORK);
    if (position.codes.includes(guess)) recordWin(row);
    for (const outcome of outcomesOf(position, guess)) {
      // Of one or two codes every strategy guesses each in turn, so if the cap allows that there is nothing to choose.
      const size = outcome.codes.length;
      if (size <= 2 && row + 1 + size <= within) for (let turn = 1; turn <= size; turn++) recordWin(row + turn);
      else play(outcome);
    }
    return guess;
  }

  const start = positionAfter(rules, []);
  // Without repeats, every opening is the lowest code under other names.
  const opening = ifAffordable(() => play(start, given ?? (rules.repeats ? undefined : start.codes[0])));
  if (opening === undefined) {
    throw new SolverError('This search is too long to finish. Try it without a cap or an opening, or try most-parts.');
  }
  options.onProgress?.(1);
  const total = histogram.reduce((sum, count, row) => sum + count * (row + 1), 0);
  return { total, secrets, worst: histogram.length, opening: unpack(rules, opening), histogram };
}

function requireSmallEnough(rules: Rules, strategy: Strategy): void {
  const codes = countCodes(rules);
  if (codes > MAX_HEURISTIC_CODES) {
    throw new SolverError(
      `${rules.key} has ${plural(codes, 'code')}, and a strategy is played on at most ` +
        `${groupDigits(MAX_HEURISTIC_CODES)}. Try a smaller board, or ask for a hint, which works on every board.`,
    );
  }
  if (strategy === 'optimal' && codes > maxOptimalCodes(rules)) {
    throw new SolverError(
      `${rules.key} has ${plural(codes, 'code')}, and with ${rules.pegs} pegs optimal play is proved on at most ` +
        `${groupDigits(maxOptimalCodes(rules))}. Try entropy or most-parts, which come close, or a smaller board.`,
    );
  }
}
