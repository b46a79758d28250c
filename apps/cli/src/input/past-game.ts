import { nameBoard } from '@codebreaker/engine/words/board';
import { isOn, type PastGame } from '@codebreaker/engine/results/stats';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import { Failure, type App } from '../context.ts';
import { chosenRules, wholeNumber, type Options } from './options.ts';
import { sayCoachFault } from '../coach.ts';

export const NUMBER_FLAG = [
  '--number <n>',
  'a past game, by its number in the history',
  wholeNumber('--number', 1, 1e9),
] as const;

/** The game with this number, or else the last one (on this board, if one is given). The dodger's have their own numbers. */
export function findPastGame(app: App, options: Options): PastGame {
  const { dodge, number } = options;
  const rules = chosenRules(options);
  const history = app.referee.games.history(dodge ?? (number ? false : undefined));
  const past = number ? history[number - 1] : history.findLast(isOn(rules));
  if (past) return past;
  throw new Failure(number ? say('flags.noGame', { number, count: history.length }) : noGamesYet(options));
}

export type Numbered = PastGame & { readonly number: number };

/** The games that the flags ask for. Each keeps the number that it has among all boards. */
export function listPastGames({ referee }: App, options: Options): Numbered[] {
  const all = referee.games.history(Boolean(options.dodge));
  return all.map((past, index) => ({ ...past, number: index + 1 })).filter(isOn(chosenRules(options)));
}

/** Games that have no cost yet are reviewed a few at a time, so that a command stays quick. */
const MAX_REVIEWS = 10;

/** The same, once the latest of them that lack a cost have been reviewed. */
export async function listCostedGames(app: App, options: Options): Promise<Numbered[]> {
  const games = listPastGames(app, options);
  const hasMore = await app.referee.reviews
    .fillIn(games, MAX_REVIEWS)
    .catch((fault) => sayCoachFault(app.screen, fault));
  return hasMore ? listPastGames(app, options) : games;
}

export function noGamesYet(options: Options): Sentence {
  const rules = chosenRules(options);
  return say('results.noGames', { dodge: Boolean(options.dodge), board: sentences(rules && nameBoard(rules)) });
}

/** The arguments of a command that stays with the same games. */
export const onSameGames = ({ dodge }: Options, args: string): string => (dodge ? `${args} --dodge` : args);
