import { say } from '@codebreaker/messages';
import { localDate, parseDailyDate } from './calendar.ts';
import { randomCode, type Code, type Random } from './code.ts';
import { DAILY_RULES, dailyCode } from './daily.ts';
import { parseGameId } from './ids/game-id.ts';
import { puzzleIdIn } from './ids/puzzle-id.ts';
import { isDodged, isReplay, kindOf } from './game-kind.ts';
import { createGame, type Game } from './game.ts';
import { attempt, InputError, tidy } from './input-error.ts';
import type { Rules } from './rules.ts';
import { seededRandom } from './seeded-random.ts';

/** The game that a player asks for. */
export type GameRequest =
  | { readonly origin: 'random'; readonly rules: Rules; readonly drawn?: { seed: string; secret: Code } }
  | { readonly origin: 'dodger'; readonly rules: Rules }
  | { readonly origin: 'picked' | 'challenge'; readonly rules: Rules; readonly secret: Code }
  | { readonly origin: 'daily'; readonly rules: Rules; readonly daily: string };

/** What the engine cannot find out by itself. */
export interface Platform {
  now(): Date;
  newId(): string;
  random: Random;
}

/** The daily code of a date, or else of the player's today. */
export function requestDaily(now: Date, date = localDate(now)): GameRequest & { origin: 'daily' } {
  return { origin: 'daily', rules: DAILY_RULES, daily: parseDailyDate(date, now) };
}

const SHARED_ROWS = /(?:[?&;]vs=|--vs[= ]+)([^\s&#]*)/gi;

/** The sender's rows, still unread, if an invitation carries any. */
export function sharedRowsIn(invitation: string): string | undefined {
  return [...invitation.matchAll(SHARED_ROWS)].at(-1)?.[1];
}

/** What follows a link's or a command's `game` or `daily`, or else "ID". */
function partsOf(text: string) {
  const ending = tidy(text.replace(SHARED_ROWS, '').slice(-1000));
  const [, flag, value] = /(?:[?&;]|--)(GAME|DAILY)\b(?:[= ]([A-Z\d-]+))?/.exec(ending) ?? [];
  return { ending, flag, value, id: value ?? /\bID\W+(\w.*)/.exec(ending)?.[1] ?? text };
}

/** What an ID, link, command or share text is for, so that any place that takes one can open it. */
export function kindOfInvitation(text: string): 'game' | 'puzzle' | undefined {
  const { ending, flag, id } = partsOf(text);
  if (flag) return 'game';
  return puzzleIdIn(ending) ? 'puzzle' : attempt(() => parseGameId(id)) && 'game';
}

/** Reads what a friend sent: a game ID, or any link, command or share text that holds an ID or a daily's date. */
export function parseInvitation(text: string, now: Date): GameRequest {
  if (kindOfInvitation(text) === 'puzzle') throw new InputError(say('input.isPuzzle'));
  const { flag, value, id } = partsOf(text);
  return flag === 'DAILY' ? requestDaily(now, value) : { origin: 'challenge', ...parseGameId(id) };
}

export function startGame(request: GameRequest, platform: Platform): Game {
  const { origin, rules } = request;
  const now = platform.now();
  const setup = { id: platform.newId(), rules, origin, startedAt: now.toISOString(), startedOn: localDate(now) };
  if (request.origin === 'daily') return createGame({ ...setup, daily: request.daily }, dailyCode(request.daily));
  if ('secret' in request) return createGame(setup, request.secret);
  const drawn = request.origin === 'random' ? request.drawn : undefined;
  return createGame({ ...setup, seed: drawn?.seed }, drawn?.secret ?? randomCode(rules, platform.random));
}

/** Gives each request for a random game the seed's next code, under a name by which it is known if it comes again. */
export function seededRequests(seed: number): (request: GameRequest) => GameRequest {
  const random = seededRandom(seed);
  let draws = 0;
  return (request) =>
    request.origin === 'random'
      ? { ...request, drawn: { seed: `${seed}:${++draws}`, secret: randomCode(request.rules, random) } }
      : request;
}

/** Whether a game in progress is one that this request could mean. */
export function answersRequest(game: Game, request: GameRequest): boolean {
  if (request.origin === 'daily') return game.daily === request.daily;
  if (game.rules.key !== request.rules.key) return false;
  // A board alone stands for any game on it that has no date or ID to be asked for by.
  if (!('secret' in request)) return kindOf(game).link === 'board' && isDodged(game) === isDodged(request);
  const isLike = game.origin === request.origin || (request.origin === 'challenge' && isReplay(game) && !game.daily);
  return isLike && String(game.snapshot().secret) === String(request.secret);
}
