import { InputError, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { quote } from '@codebreaker/engine/input-error';
import { list, say, textOf } from '@codebreaker/messages';
import { Appraiser } from './appraiser.ts';
import { askBot, requireFewEnough, type Bot } from './bot.ts';
import { Budget, ifAffordable } from './budget.ts';
import { DeepSearch } from './deep-search.ts';
import { MEASURES } from './heuristics.ts';
import { PerfectPlay } from './optimal.ts';
import { pack, unpack, type Packed } from '../kernel/packed.ts';
import { positionAfter, type Position } from '../codes/position.ts';
import { chooseGuess } from './sampling.ts';
import { requireCount, SolverError } from '../solver-error.ts';

export const STRATEGIES = ['simple', 'knuth', 'expected-size', 'most-parts', 'entropy', 'optimal', 'deep'] as const;

export type Strategy = (typeof STRATEGIES)[number];

export interface SearchOptions {
  /** The most work to do before settling for an estimate, in units of about one guess scored against one code. */
  readonly budget?: number;
  /** For `optimal`: no secret may take more than this many guesses from here, the winning one included. */
  readonly within?: number;
  /** For `deep`: how many times as many guesses to try as it does by default. */
  readonly effort?: number;
}

/** The options that shape a strategy, checked. `within` is Infinity if there is no cap. */
export type Tuning = Required<Omit<SearchOptions, 'budget'>>;

const MAX_EFFORT = 100;

/** A few seconds of work. */
const DEFAULT_BUDGET = 10_000_000_000;

/** The guess that a strategy plays next. `exact` is false if the budget ran out and the guess comes from an estimate. */
export function nextGuess(
  rules: Rules,
  clues: readonly Clue[],
  strategy: Strategy | Bot,
  options: SearchOptions = {},
): { guess: Code; exact: boolean } {
  const { within, effort } = checkStrategy(strategy, options);
  const budget = requireCount('budget', options.budget ?? DEFAULT_BUDGET, 0);
  const position = positionAfter(rules, clues);
  const answer = (guess: Packed, exact = true) => ({ guess: unpack(rules, guess), exact });
  if (typeof strategy === 'function') {
    requireFewEnough(position);
    return answer(askBot(strategy, position, clues));
  }
  if (strategy === 'deep') {
    const guess = ifAffordable(() => new DeepSearch(rules, effort, new Budget(budget)).choose(position));
    return guess === undefined ? answer(new Appraiser(budget).favorite(position), false) : answer(guess);
  }
  if (strategy === 'simple') return answer(position.codes[0]!);
  const { guess, exact } =
    strategy === 'optimal' ? appraise(position, budget, within) : chooseGuess(position, MEASURES[strategy], budget);
  return answer(guess, exact);
}

/** The least expected number of guesses from here, the winning one included; with `guess`, after committing to it. */
export function expectedGuesses(
  rules: Rules,
  clues: readonly Clue[],
  options: Omit<SearchOptions, 'effort'> & { readonly guess?: Code } = {},
): { expectedGuesses: number; exact: boolean } {
  const { within } = checkStrategy('optimal', options);
  const budget = requireCount('budget', options.budget ?? DEFAULT_BUDGET, 0);
  const guess = options.guess && pack(rules, options.guess);
  const position = positionAfter(rules, clues);
  const { total, exact } = appraise(position, budget, within, guess);
  return { expectedGuesses: total / position.codes.length, exact };
}

/** Checks a strategy's name, and that it takes these options. */
export function checkStrategy(strategy: Strategy | Bot, { within = Infinity, effort }: Partial<Tuning>): Tuning {
  if (typeof strategy !== 'function' && typeof strategy !== 'string') {
    throw new InputError(
      `A strategy is a name or a function. Choose ${textOf(list('or', STRATEGIES))}, or pass a bot.`,
    );
  }
  if (typeof strategy === 'string' && !STRATEGIES.includes(strategy)) {
    throw new InputError(`There is no strategy called ${quote(strategy)}. Choose ${textOf(list('or', STRATEGIES))}.`);
  }
  const name = typeof strategy === 'string' ? strategy : 'a bot';
  if (requireCount('within', within, 1) < Infinity && strategy !== 'optimal') {
    throw new InputError(`Only the optimal strategy can be held to a number of guesses, and ${name} cannot.`);
  }
  if (effort === undefined) return { within, effort: 1 };
  if (strategy !== 'deep') throw new InputError(`Only the deep strategy takes an effort, and ${name} does not.`);
  if (requireCount('effort', effort, 1) > MAX_EFFORT) throw new InputError(`"effort" is at most ${MAX_EFFORT}.`);
  return { within, effort };
}

export function capNotMet(within: number, isGuessGiven: boolean): SolverError {
  const [which, instead] = isGuessGiven ? [' that starts with this guess', ', or start with another'] : ['', ''];
  return new SolverError(
    `No strategy${which} breaks every code within ${textOf(say('common.guesses', { count: within }))}. Allow more guesses${instead}.`,
  );
}

function appraise(position: Position, budget: number, within: number, guess?: Packed) {
  if (within === Infinity) {
    const appraiser = new Appraiser(budget);
    return guess === undefined ? appraiser.best(position) : appraiser.alone(position, guess);
  }
  // An estimate could not promise to keep to the cap.
  const perfect = new PerfectPlay(new Budget(budget));
  const plan = ifAffordable(() => {
    const found =
      guess === undefined
        ? perfect.bestPlan(position, within)
        : { guess, total: perfect.totalAfter(position, guess, within) };
    if (!found || found.total === Infinity) throw capNotMet(within, guess !== undefined);
    return found;
  });
  if (plan) return { ...plan, exact: true };
  throw new SolverError(
    `Too many codes are left to prove a win within ${textOf(say('common.guesses', { count: within }))}. Drop the cap, or add a clue first.`,
  );
}
