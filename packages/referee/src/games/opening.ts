import { formatCode, startGame, type Game, type GameRequest } from '@codebreaker/engine';
import { dailyCode } from '@codebreaker/engine/daily';
import { isUntouched } from '@codebreaker/engine/game';
import { gameIdOf } from '@codebreaker/engine/ids/game-id';
import { isReplay, kindOf } from '@codebreaker/engine/game-kind';
import { answersRequest, requestDaily } from '@codebreaker/engine/game-request';
import { tolerate, type Ending, type Scope } from '@codebreaker/storage';
import type { Services } from '../services.ts';

// Decides which game a player means.

/** What a player asks to play. "today" is the daily code of whichever day they come to begin it on. */
export type GameChoice = GameRequest | 'today';

/** Where a tab had got to. It holds no secret, and its rows tell apart the lines of a game that went two ways. */
export interface Bookmark {
  readonly id?: string;
  readonly guesses?: readonly string[];
}

export function bookmarkOf({ id, clues }: Game): Bookmark {
  return { id, guesses: clues.map(({ guess }) => guess.join('')) };
}

export function isOnLine(game: Game, { id, guesses = [] }: Bookmark): boolean {
  return game.id === id && guesses.every((guess, row) => guess === game.clues[row]?.guess.join(''));
}

/** The link parameter or flag that leads back to a game, and its value. */
export function invitationTo(game: Game): [parameter: 'board' | 'game' | 'daily', value: string] {
  const { link } = kindOf(game);
  return [link, link === 'board' ? game.rules.key : link === 'game' ? gameIdOf(game) : game.daily!];
}

/** The request for another game against this one's code. */
export function requestFor(game: Game): GameRequest {
  const { rules, daily } = game;
  return daily ? { origin: 'daily', rules, daily } : { origin: 'challenge', rules, secret: game.snapshot().secret };
}

/** A history that cannot be read is reported, and stops no game. */
export function endingsIn({ store }: Services, scope?: Scope): readonly Ending[] {
  return tolerate(store.report, () => store.games.endings(scope)) ?? [];
}

/** The finished games that had a guess, oldest first. */
export const playedGames = (services: Services): Ending[] => endingsIn(services).filter(({ unplayed }) => !unplayed);

/** A friend's challenge that holds today's code is today's daily, unless the player knows the code or has begun it. */
export function requestOf(services: Services, choice: GameChoice): GameRequest {
  const { store, platform } = services;
  if (choice !== 'today' && choice.origin !== 'challenge') return choice;
  const today = requestDaily(platform.now());
  if (choice === 'today') return today;
  const holdsToday = choice.rules.key === today.rules.key && String(choice.secret) === String(dailyCode(today.daily));
  return holdsToday && !isReplay(store.games.latest(startGame(choice, platform))) ? today : choice;
}

const isBegun = (game: Game) => !isUntouched(game);

/** The games in progress that have a guess or a hint, the latest begun first. */
export const begunGames = ({ store }: Services): Game[] => store.games.unfinished().filter(isBegun);

/** It is not stored until it has a move or notes. Against a code that has been begun or seen before, it is a replay. */
export function newGame(services: Services, choice: GameChoice): Game {
  return services.store.games.latest(startGame(requestOf(services, choice), services.platform));
}

/** The game that the player already has for this choice: one in progress, or the result of a daily or a challenge. */
export function existingGame(services: Services, choice: GameChoice): Game | undefined {
  const request = requestOf(services, choice);
  const unfinished = services.store.games.unfinished().filter((game) => answersRequest(game, request));
  const counting = unfinished.filter((game) => !isReplay(game));
  if (kindOf(request).link === 'board') return counting.find(isBegun) ?? counting[0];

  const secret = formatCode(request.rules, startGame(request, services.platform).snapshot().secret);
  const result = () => {
    const games = endingsIn(services, { secrets: [secret], log: request.origin === 'daily' ? 'daily' : undefined })
      .filter(({ game, unplayed }) => answersRequest(game, request) && !(unplayed && isReplay(game)))
      .map(({ game }) => game);
    return games.find((game) => !isReplay(game)) ?? games[0];
  };
  return [...counting, ...unfinished].find(isBegun) ?? result() ?? unfinished[0];
}
