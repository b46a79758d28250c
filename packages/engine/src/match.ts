import { say } from '@codebreaker/messages';
import type { Code } from './code.ts';
import { createGame, type Game } from './game.ts';
import { parseName } from './results/high-score.ts';
import { InputError, quote } from './input-error.ts';
import { hasLimit, parseBoard, type Rules } from './rules.ts';

/** How well the computer can play, the weakest first. */
export const STRENGTHS = ['beginner', 'steady', 'expert'] as const;
export type Strength = (typeof STRENGTHS)[number];

export const MATCH_GAMES = { min: 2, max: 20 } as const;

/** The boxed game's board has ten rows. */
const USUAL_LIMIT = 10;
/** So that a whole match fits one stored document. */
const MAX_GUESSES = 4000;

/** The name that is stored for the computer, in every language. */
export const COMPUTER = 'Computer';

export interface Player {
  readonly name: string;
  /** Set if the computer plays. */
  readonly strength?: Strength;
}

export interface MatchSetup {
  readonly id: string;
  /** The board as it was chosen, which may have no limit. */
  readonly rules: Rules;
  /** The first makes the first code. */
  readonly players: readonly [Player, Player];
  /** How many games it has. */
  readonly length: number;
  readonly startedAt: string;
}

/** One game of a match, from the moment that its code is made. */
interface Round {
  readonly secret: Code;
  readonly guesses: readonly Code[];
  readonly gaveUp: boolean;
}

/** A game, who made its code and who broke it (as places in `players`), and the maker's points once it is over. */
export interface MatchGame {
  readonly game: Game;
  readonly maker: number;
  readonly breaker: number;
  readonly points: number;
}

/** An immutable match: each move returns a new one. */
export interface Match extends MatchSetup {
  /** The most guesses that each game can have. */
  readonly limit: number;
  /** The games whose code has been made. */
  readonly games: readonly MatchGame[];
  readonly awaits: 'code' | 'guess' | 'nothing';
  /** Who is to move, as a place in `players`. */
  readonly turn: number;
  /** Each player's points from the games that are over. */
  readonly score: readonly [number, number];
  /** Undefined until the end, and after a tie. */
  readonly winner: number | undefined;
  makeCode(secret: Code): Match;
  guess(code: Code): Match;
  /** Gives up the game in play, not the match. */
  giveUp(): Match;
}

/** The board as a match plays it: with a limit, if it had none. */
export function matchRules(rules: Rules): Rules {
  return hasLimit(rules) ? rules : parseBoard(rules.key, { limit: USUAL_LIMIT });
}

/** Makes a match by the boxed game's rules, replaying any rounds. */
export function createMatch(setup: MatchSetup, rounds: readonly Round[] = []): Match {
  const rules = matchRules(setup.rules);
  requireSetup(setup, rules.limit);
  const games = rounds.map((round, index) => gameOf(setup, rules, round, index));
  return matchOf(setup, rules, games);
}

function gameOf({ id, startedAt }: MatchSetup, rules: Rules, { secret, guesses, gaveUp }: Round, index: number): Game {
  const setup = { id: `${id}-${index + 1}`, rules, startedAt, startedOn: startedAt.slice(0, 10) };
  return createGame({ ...setup, origin: 'match' }, secret, { guesses, gaveUp, hinted: false });
}

function matchOf(setup: MatchSetup, rules: Rules, played: readonly Game[]): Match {
  const { length } = setup;
  const score: [number, number] = [0, 0];
  const games = played.map((game, index): MatchGame => {
    const maker = index % 2;
    // Giving up costs as much as playing on could, or it would pay to give up at once.
    const points = game.status === 'playing' ? 0 : game.status === 'won' ? game.clues.length : rules.limit + 1;
    score[maker]! += points;
    return { game, maker, breaker: 1 - maker, points };
  });
  const inPlay = games.find(({ game }) => game.status === 'playing');
  if (inPlay && inPlay !== games.at(-1)) throw new InputError(say('input.outOfTurn'));
  if (games.length > length) throw new InputError(say('input.afterEnd'));
  const awaits = inPlay ? 'guess' : games.length < length ? 'code' : 'nothing';

  function after(move: (game: Game) => Game): Match {
    if (!inPlay) throw new InputError(say('input.outOfTurn'));
    return matchOf(setup, rules, played.with(-1, move(inPlay.game)));
  }
  return {
    ...setup,
    limit: rules.limit,
    games,
    awaits,
    turn: inPlay?.breaker ?? games.length % 2,
    score,
    winner: awaits === 'nothing' && score[0] !== score[1] ? Number(score[1] > score[0]) : undefined,
    makeCode(secret) {
      const game = gameOf(setup, rules, { secret: [...secret], guesses: [], gaveUp: false }, played.length);
      return matchOf(setup, rules, [...played, game]);
    },
    guess: (code) => after((game) => game.guess(code)),
    giveUp: () => after((game) => game.giveUp()),
  };
}

function requireSetup({ players, length }: MatchSetup, limit: number): void {
  const { min, max } = MATCH_GAMES;
  if (length % 2 !== 0 || length < min || length > max) {
    throw new InputError(say('input.matchLength', { min, max, length }));
  }
  if (length * limit > MAX_GUESSES) {
    throw new InputError(say('input.matchTooLong', { most: MAX_GUESSES }));
  }
  if (players.some(({ name }) => !name.trim())) throw new InputError(say('input.noName'));
  const [first, second] = players.map(({ name }) => parseName(name).normalize('NFKC').toLowerCase());
  if (first === second) throw new InputError(say('input.sameName', { name: quote(players[0].name) }));
}
