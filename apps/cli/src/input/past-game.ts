import type { Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { isOn, type PastGame } from '@codebreaker/engine/results/stats';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import { Failure, type App } from '../context.ts';
import { wholeNumber, type Options } from './options.ts';
import { sayCoachFault } from '../coach.ts';

export const NUMBER_FLAG = [
  '--number <n>',
  'a past game, by its number in the history',
  wholeNumber('--number', 1, 1e9),
] as const;

/** The game with this number, or else the last one (on this board, if one is given). The dodger's have their own numbers. */
export function findPastGame(app: App, options: Options, rules?: Rules): PastGame {
  const { dodge, number } = options;
  const history = app.referee.games.history(dodge ?? (number ? false : undefined));
  const past = number ? history[number - 1] : history.findLast(isOn(rules));
  if (past) return past;
  throw new Failure(number ? say('flags.noGame', { number, count: history.length }) : noGamesYet(options, rules));
}

/** Games that have no cost yet are reviewed a few at a time, so that a command stays quick. */
const MAX_REVIEWS = 10;

/** Reviews the latest of these games that lack a cost, and returns whether any has one now. */
export async function fillInCosts({ referee, screen }: App, history: readonly PastGame[]): Promise<boolean> {
  return (await referee.reviews.fillIn(history, MAX_REVIEWS).catch((fault) => sayCoachFault(screen, fault))) === true;
}

export function noGamesYet({ dodge }: Options, rules: Rules | undefined): Sentence {
  return say('results.noGames', { dodge: Boolean(dodge), board: sentences(rules && nameBoard(rules)) });
}

/** The arguments of a command that stays with the same games. */
export const onSameGames = ({ dodge }: Options, args: string): string => (dodge ? `${args} --dodge` : args);
