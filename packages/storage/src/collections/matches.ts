import type { Game } from '@codebreaker/engine';
import { createMatch, STRENGTHS, type Match } from '@codebreaker/engine/match';
import * as v from 'valibot';
import { defineFormat } from '../format.ts';
import { onceEach } from '../remembering.ts';
import { encodeGame, Id, Moment, notationOf } from '../saved-game.ts';
import type { Kind } from './collection.ts';

export interface MatchState {
  readonly match: Match;
  /** Whether its players have left it for good before its end. */
  readonly isAbandoned: boolean;
}

export const Player = v.object({ name: v.string(), strength: v.optional(v.picklist(STRENGTHS)) });

const MatchSchema = v.object({
  id: Id,
  board: v.string(),
  players: v.strictTuple([Player, Player]),
  length: v.number(),
  startedAt: Moment,
  games: v.array(v.object({ secret: v.string(), guesses: v.array(v.string()), gaveUp: v.optional(v.literal(true)) })),
  abandoned: v.optional(v.literal(true)),
});

type SavedMatch = v.InferOutput<typeof MatchSchema>;

type SavedRound = SavedMatch['games'][number];

// A match may have thousands of moves, and is read and saved at each. What a move leaves alone is worked out only once.

const states = new WeakMap<SavedMatch, MatchState>();

const encodeRound = onceEach((game: Game): SavedRound => {
  const { secret, guesses, gaveUp } = encodeGame(game);
  return { secret, guesses, gaveUp: gaveUp || undefined };
});

export const encodeMatch = onceEach((state: MatchState): SavedMatch => {
  const { id, rules, players, length, startedAt } = state.match;
  const games = state.match.games.map(({ game }) => encodeRound(game));
  const abandoned = state.isAbandoned || undefined;
  const saved: SavedMatch = { id, board: rules.key, players: [...players], length, startedAt, games, abandoned };
  states.set(saved, state);
  return saved;
});

export function decodeMatch(saved: SavedMatch): MatchState {
  return states.get(saved) ?? replay(saved);
}

function replay({ board, games, abandoned, ...setup }: SavedMatch): MatchState {
  const { rules, codeOf } = notationOf(board);
  const rounds = games.map(({ secret, guesses, gaveUp = false }) => ({
    secret: codeOf(secret),
    guesses: guesses.map(codeOf),
    gaveUp,
  }));
  return { match: createMatch({ ...setup, rules }, rounds), isAbandoned: Boolean(abandoned) };
}

const movesOfRound = onceEach(({ secret, guesses, gaveUp }: SavedRound, firstTurn: number) =>
  [secret, ...guesses, ...(gaveUp ? ['give-up'] : [])].map((move, turn) => `${firstTurn + turn} ${move}`),
);

export const movesOfMatch = onceEach(({ games, abandoned }: SavedMatch): readonly string[] => {
  const moves = games.reduce<string[]>((before, round) => before.concat(movesOfRound(round, before.length)), []);
  return abandoned ? [...moves, `${moves.length} abandon`] : moves;
});

export const MATCHES: Kind<SavedMatch> = {
  // Replaying a match is what checks its moves.
  format: defineFormat(
    v.pipe(
      MatchSchema,
      v.transform((saved) => encodeMatch(decodeMatch(saved))),
    ),
  ),
  isReadAsWritten: true,
  keyOf: ({ id }) => id,
  movesOf: movesOfMatch,
};
