import type { Code, Rules } from '@codebreaker/engine';
import { countCodes } from '@codebreaker/engine/code';
import { formatNumber } from '@codebreaker/messages';
import type { Bot } from './bot.ts';
import { pack, unpack, type Packed } from '../kernel/packed.ts';
import { positionAfter, type Position } from '../codes/position.ts';
import { SolverError } from '../solver-error.ts';
import { checkStrategy, type SearchOptions, type Strategy } from './strategy.ts';
import { spellTree, type StrategyTree } from './tree.ts';
import { orGiveUp, Walk, type Job, type Played } from './walk.ts';

export interface PlayOptions extends Omit<SearchOptions, 'budget'> {
  /** The first guess, in place of the strategy's own. */
  readonly opening?: Code;
  /** Whether to return the whole decision tree. */
  readonly tree?: boolean;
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
  /** If it was asked for. */
  readonly tree?: StrategyTree;
}

/** The work of a heuristic grows with the square of the number of codes. */
const MAX_HEURISTIC_CODES = 120_000;

/** Proofs get harder with the number of codes, and faster than that with many pegs and no repeats. */
const maxOptimalCodes = ({ pegs }: Rules) => (pegs <= 4 ? 5040 : 4096);

/** Plays a strategy against every secret. */
export function playStrategy(rules: Rules, strategy: Strategy | Bot, options: PlayOptions = {}): StrategyResult {
  const job = checkJob(rules, strategy, options);
  const start = positionAfter(rules, []);
  const played = orGiveUp(() => new Walk(job, options.onProgress).playFrom(start, fixedOpening(job, start)));
  options.onProgress?.(1);
  return resultOf(job, played);
}

export function checkJob<Kind extends Strategy | Bot>(rules: Rules, strategy: Kind, options: PlayOptions): Job<Kind> {
  const tuning = checkStrategy(strategy, options);
  const opening = options.opening && pack(rules, options.opening);
  requireSmallEnough(rules, strategy);
  return { ...tuning, rules, strategy, opening, keepsTree: Boolean(options.tree) };
}

/** The opening, if there is none to choose. Without repeats, every opening is the lowest code under other names. */
export function fixedOpening({ rules, strategy, opening }: Job, start: Position): Packed | undefined {
  return opening ?? (rules.repeats || typeof strategy !== 'string' ? undefined : start.codes[0]);
}

export function resultOf({ rules, keepsTree }: Job, { branch, histogram }: Played): StrategyResult {
  return {
    total: histogram.reduce((sum, count, row) => sum + count * (row + 1), 0),
    secrets: countCodes(rules),
    worst: histogram.length,
    opening: unpack(rules, branch.guess),
    histogram,
    ...(keepsTree && { tree: { board: rules.key, ...spellTree(rules, branch) } }),
  };
}

function requireSmallEnough(rules: Rules, strategy: Strategy | Bot): void {
  const codes = countCodes(rules);
  if (codes > MAX_HEURISTIC_CODES) {
    throw new SolverError(
      `${rules.key} has ${formatNumber(codes)} codes, and a strategy is played on at most ` +
        `${formatNumber(MAX_HEURISTIC_CODES)}. Try a smaller board, or ask for a hint, which works on every board.`,
    );
  }
  if (strategy === 'optimal' && codes > maxOptimalCodes(rules)) {
    throw new SolverError(
      `${rules.key} has ${formatNumber(codes)} codes, and with ${rules.pegs} pegs optimal play is proved on at most ` +
        `${formatNumber(maxOptimalCodes(rules))}. Try deep, which comes close, or a smaller board.`,
    );
  }
}
