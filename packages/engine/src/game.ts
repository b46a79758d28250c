import { say } from '@codebreaker/messages';
import { colorOf, requireCode, type Code } from './code.ts';
import { pinsOf, score, type Clue, type Pin } from './feedback.ts';
import type { Origin } from './game-kind.ts';
import { InputError } from './input-error.ts';
import type { Rules } from './rules.ts';

export type Status = 'playing' | 'won' | 'lost' | 'given-up';

/** What is settled when a game begins, apart from its secret. */
export interface Setup {
  /** Tells this play from every other, even of the same code. */
  readonly id: string;
  readonly rules: Rules;
  readonly origin: Origin;
  /** The date of a daily code. */
  readonly daily?: string;
  /** Names the seed and the draw that gave a repeatable code. */
  readonly seed?: string;
  /** The moment it began (ISO 8601, in UTC), and the player's own date at that moment. */
  readonly startedAt: string;
  readonly startedOn: string;
}

export interface Moves {
  readonly guesses: readonly Code[];
  readonly hinted: boolean;
  /** The rows, counted from 1, that were played after a hint or a warning. Older games do not say. */
  readonly hintedRows?: readonly number[];
  readonly gaveUp: boolean;
}

/** The rows played so far, as two parallel arrays, both indexed `[round][slot]`. */
export interface RowArrays {
  /** Each peg's letter. */
  readonly colors: readonly (readonly string[])[];
  readonly pins: readonly (readonly Pin[])[];
}

/** An immutable game: each move returns a new one. */
export interface Game extends Setup {
  readonly clues: readonly Clue[];
  readonly status: Status;
  readonly hinted: boolean;
  readonly hintedRows: readonly number[];
  /** Undefined until the game is over. */
  readonly secret: Code | undefined;
  guess(code: Code): Game;
  giveUp(): Game;
  /** A hint that is free marks the next row, but does not make the game a hinted one. */
  withHint(price?: { isFree: boolean }): Game;
  /** The arguments that make this game again. They hold the secret, so they are for storing, not for showing. */
  snapshot(): { setup: Setup; secret: Code; moves: Moves };
}

/** Makes a game, replaying any moves. The secret lives in this call's closure, and is no property while play goes on. */
export function createGame(
  setup: Setup,
  secret: Code,
  moves: Moves = { guesses: [], hinted: false, gaveUp: false },
): Game {
  return continueGame(setup, requireCode(setup.rules, secret), moves, []);
}

/** `played` are the first rows, which need no replay. They left the game in play. */
function continueGame(setup: Setup, secret: Code, moves: Moves, played: readonly Clue[]): Game {
  const { rules } = setup;
  const { hintedRows = [] } = moves;

  const clues = [...played];
  let status: Status = 'playing';
  const requirePlaying = () => {
    if (status !== 'playing') throw new InputError(say('input.afterEnd'));
  };
  for (const guess of moves.guesses.slice(played.length)) {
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
    return continueGame(setup, secret, { ...moves, ...move }, clues);
  };
  return {
    id: setup.id,
    rules,
    origin: setup.origin,
    daily: setup.daily,
    seed: setup.seed,
    startedAt: setup.startedAt,
    startedOn: setup.startedOn,
    clues,
    status,
    hinted: moves.hinted,
    hintedRows,
    secret: status === 'playing' ? undefined : secret,
    guess: (code) => after({ guesses: [...moves.guesses, [...code]] }),
    giveUp: () => after({ gaveUp: true }),
    withHint: (price) =>
      after({ hinted: moves.hinted || !price?.isFree, hintedRows: [...new Set([...hintedRows, clues.length + 1])] }),
    snapshot: () => ({ setup, secret, moves }),
  };
}

export function rowArraysOf(rules: Rules, clues: readonly Clue[]): RowArrays {
  return {
    colors: clues.map(({ guess }) => guess.map((peg) => colorOf(rules, peg).letter)),
    pins: clues.map((clue) => pinsOf(rules.pegs, clue)),
  };
}

/** Whether there is nothing yet to lose: no guess, no hint, no result. */
export function isUntouched(game: Game): boolean {
  return game.status === 'playing' && game.clues.length === 0 && !game.hinted && game.hintedRows.length === 0;
}
