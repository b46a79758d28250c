import { colorOf, requireCode, type Code } from './code.ts';
import { pinsOf, score, type Clue, type Pin } from './feedback.ts';
import { InputError } from './input-error.ts';
import type { Rules } from './rules.ts';

/**
 * Where a game's code came from. Only the first attempt at a date is `daily`; later ones are `daily-replay`.
 * A `replay` is a random game that goes on although it has ended in another tab or terminal.
 */
export const ORIGINS = ['random', 'replay', 'picked', 'challenge', 'daily', 'daily-replay'] as const;
export type Origin = (typeof ORIGINS)[number];

export type Status = 'playing' | 'won' | 'lost' | 'given-up';

/** What is settled when a game begins, apart from its secret. */
export interface Setup {
  /** Tells this play from every other, even of the same code. */
  readonly id: string;
  readonly rules: Rules;
  readonly origin: Origin;
  /** The date of a daily code. */
  readonly daily?: string;
  /** The moment it began (ISO 8601, in UTC), and the player's own date at that moment. */
  readonly startedAt: string;
  readonly startedOn: string;
}

export interface Moves {
  readonly guesses: readonly Code[];
  readonly hinted: boolean;
  readonly gaveUp: boolean;
}

/** The rows played so far, as two parallel arrays, both indexed `[round][slot]`. */
export interface Board {
  /** Each peg's letter. */
  readonly colors: readonly (readonly string[])[];
  readonly pins: readonly (readonly Pin[])[];
}

/** An immutable game: each move returns a new one. */
export interface Game extends Setup {
  readonly clues: readonly Clue[];
  readonly status: Status;
  readonly hinted: boolean;
  /** Undefined until the game is over. */
  readonly secret: Code | undefined;
  board(): Board;
  guess(code: Code): Game;
  giveUp(): Game;
  withHint(): Game;
  /** The arguments that make this game again. They hold the secret, so they are for storing, not for showing. */
  snapshot(): { setup: Setup; secret: Code; moves: Moves };
}

/** Makes a game, replaying any moves. The secret lives in this call's closure, and is no property while play goes on. */
export function createGame(
  setup: Setup,
  secret: Code,
  moves: Moves = { guesses: [], hinted: false, gaveUp: false },
): Game {
  const { rules } = setup;
  requireCode(rules, secret);

  const clues: Clue[] = [];
  let status: Status = 'playing';
  const requirePlaying = () => {
    if (status !== 'playing') throw new InputError('No move can follow the end of a game.');
  };
  for (const guess of moves.guesses) {
    requirePlaying();
    const { correct, misplaced } = score(secret, requireCode(rules, guess));
    clues.push({ guess, correct, misplaced });
    if (correct === rules.pegs) status = 'won';
    else if (clues.length === rules.limit) status = 'lost';
  }
  if (moves.gaveUp) {
    requirePlaying();
    status = 'given-up';
  }

  const after = (move: Partial<Moves>) => {
    requirePlaying();
    return createGame(setup, secret, { ...moves, ...move });
  };
  return {
    id: setup.id,
    rules,
    origin: setup.origin,
    daily: setup.daily,
    startedAt: setup.startedAt,
    startedOn: setup.startedOn,
    clues,
    status,
    hinted: moves.hinted,
    secret: status === 'playing' ? undefined : secret,
    board: () => boardOf(rules, clues),
    guess: (code) => after({ guesses: [...moves.guesses, [...code]] }),
    giveUp: () => after({ gaveUp: true }),
    withHint: () => after({ hinted: true }),
    snapshot: () => ({ setup, secret, moves }),
  };
}

export function boardOf(rules: Rules, clues: readonly Clue[]): Board {
  return {
    colors: clues.map(({ guess }) => guess.map((peg) => colorOf(rules, peg).letter)),
    pins: clues.map((clue) => pinsOf(rules.pegs, clue)),
  };
}

/** Whether there is nothing yet to lose: no guess, no hint, no result. */
export function isUntouched(game: Game): boolean {
  return game.status === 'playing' && game.clues.length === 0 && !game.hinted;
}

export function isReplay({ origin }: Pick<Game, 'origin'>): boolean {
  return origin === 'replay' || origin === 'daily-replay';
}

const REPLAYS: Partial<Record<Origin, Origin>> = { random: 'replay', daily: 'daily-replay' };

/** The same game, allowing for what its player has been shown elsewhere: a hint, or the code itself. */
export function havingSeen(game: Game, seen: { hint?: boolean; code?: boolean }): Game {
  const { setup, secret, moves } = game.snapshot();
  const origin = (seen.code && REPLAYS[game.origin]) || game.origin;
  const hinted = seen.hint || game.hinted;
  return origin === game.origin && hinted === game.hinted
    ? game
    : createGame({ ...setup, origin }, secret, { ...moves, hinted });
}
