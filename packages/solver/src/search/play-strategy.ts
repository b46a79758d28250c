import { score, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { countCodes } from '@codebreaker/engine/code';
import { groupDigits, plural } from '@codebreaker/engine/words';
import type { Bot } from './bot.ts';
import { Budget, ifAffordable } from './budget.ts';
import { playerFor } from './players.ts';
import { pack, unpack, type Packed } from '../kernel/packed.ts';
import { outcomesOf, positionAfter, type Position } from '../codes/position.ts';
import { SolverError } from '../solver-error.ts';
import { capNotMet, checkStrategy, type Strategy } from './strategy.ts';
import { spellTree, type Branch, type StrategyTree } from './tree.ts';

export interface PlayOptions {
  /** The first guess, in place of the strategy's own. */
  readonly opening?: Code;
  /** For `optimal`: no secret may take more than this many guesses. */
  readonly within?: number;
  /** For `deep`: how many times as many guesses to try as it does by default. */
  readonly effort?: number;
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

/** A last resort against a cap that makes a search far harder than its board: about six times the hardest board. */
const MAX_OPTIMAL_WORK = 300_000_000_000;

/** The work of splitting a position, for each of its codes. */
const SPLIT_WORK = 1000;

/** Plays a strategy against every secret. It walks the strategy's tree once, rather than one game for each secret. */
export function playStrategy(rules: Rules, strategy: Strategy | Bot, options: PlayOptions = {}): StrategyResult {
  const settings = checkStrategy(strategy, options);
  const { within } = settings;
  const given = options.opening && pack(rules, options.opening);
  requireSmallEnough(rules, strategy);

  const isBuiltIn = typeof strategy === 'string';
  const histogram: number[] = [];
  // Each position has a stretch of the progress. Choosing its guess takes the first of it, and its outcomes the rest.
  let [done, choosing, reported] = [0, 0, 0];
  function report(): void {
    reported = Math.max(reported, Math.min(1, done + choosing * (player.progress?.search.fractionDone ?? 0)));
    options.onProgress?.(reported);
  }
  const budget = new Budget(strategy === 'optimal' ? MAX_OPTIMAL_WORK : Infinity, report);
  const player = playerFor(rules, strategy, settings, budget);

  function choose(position: Position, stretch: number): Packed {
    const { codes, played } = position;
    // Nothing tells how long a bot takes, so its work cannot be counted.
    if (!isBuiltIn) report();
    choosing = stretch * (player.progress?.share(codes.length) ?? 0);
    const guess = player.choose(position, () => played.map((guess) => clueOf(rules, codes[0]!, guess)));
    if (guess === undefined) throw capNotMet(within, given !== undefined);
    [done, choosing] = [done + choosing, 0];
    return guess;
  }

  function recordWin(row: number): void {
    while (histogram.length <= row) histogram.push(0);
    histogram[row]!++;
  }

  /** Of one or two codes every built-in strategy guesses each in turn, so there is nothing to choose. */
  function finish({ codes, played }: Position): Branch {
    for (let turn = 0; turn < codes.length; turn++) recordWin(played.length + turn);
    const [first, second] = [codes[0]!, codes[1]];
    return {
      guess: first,
      next: second === undefined ? [] : [{ secret: second, branch: { guess: second, next: [] } }],
    };
  }

  function play(position: Position, stretch: number, forced?: Packed): Branch {
    const { codes, played } = position;
    const end = done + stretch;
    const guess = forced ?? choose(position, stretch);
    budget.spend(codes.length * SPLIT_WORK);
    if (codes.includes(guess)) recordWin(played.length);

    const perCode = (end - done) / codes.length;
    const outcomes = outcomesOf(position, guess);
    // A bot's fault is then found where it is easiest to study, and an endless game where it is quickest to play.
    if (!isBuiltIn) outcomes.sort((a, b) => a.codes.length - b.codes.length);
    const next = outcomes.map((outcome) => {
      const size = outcome.codes.length;
      const isPlain = isBuiltIn && size <= 2 && played.length + 1 + size <= within;
      return { secret: outcome.codes[0]!, branch: isPlain ? finish(outcome) : play(outcome, size * perCode) };
    });
    done = end;
    return { guess, next: options.tree ? next : [] };
  }

  const start = positionAfter(rules, []);
  // Without repeats, every opening is the lowest code under other names.
  const root = ifAffordable(() => play(start, 1, given ?? (rules.repeats || !isBuiltIn ? undefined : start.codes[0])));
  if (!root) {
    throw new SolverError('This search is too long to finish. Try it without a cap or an opening, or try most-parts.');
  }
  options.onProgress?.(1);
  return {
    total: histogram.reduce((sum, count, row) => sum + count * (row + 1), 0),
    secrets: start.codes.length,
    worst: histogram.length,
    opening: unpack(rules, root.guess),
    histogram,
    ...(options.tree && { tree: spellTree(rules, root) }),
  };
}

function clueOf(rules: Rules, secret: Packed, packed: Packed): Clue {
  const guess = unpack(rules, packed);
  return { guess, ...score(unpack(rules, secret), guess) };
}

function requireSmallEnough(rules: Rules, strategy: Strategy | Bot): void {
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
        `${groupDigits(maxOptimalCodes(rules))}. Try deep, which comes close, or a smaller board.`,
    );
  }
}
