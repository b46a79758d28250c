import { formatCode, parseBoard, parseCode, type Code } from '@codebreaker/engine';
import { createMatch, STRENGTHS, type Match } from '@codebreaker/engine/match';
import * as v from 'valibot';
import { defineFormat } from '../format.ts';
import { Id, Moment } from '../saved-game.ts';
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

export function encodeMatch({ match, isAbandoned }: MatchState): SavedMatch {
  const { id, rules, players, length, startedAt } = match;
  const letters = (code: Code) => formatCode(rules, code);
  const games = match.snapshot().rounds.map(({ secret, guesses, gaveUp }) => ({
    secret: letters(secret),
    guesses: guesses.map(letters),
    gaveUp: gaveUp || undefined,
  }));
  return { id, board: rules.key, players: [...players], length, startedAt, games, abandoned: isAbandoned || undefined };
}

export function decodeMatch({ board, games, abandoned, ...setup }: SavedMatch): MatchState {
  const rules = parseBoard(board);
  const codeOf = (text: string) => parseCode(rules, text);
  const rounds = games.map(({ secret, guesses, gaveUp = false }) => ({
    secret: codeOf(secret),
    guesses: guesses.map(codeOf),
    gaveUp,
  }));
  return { match: createMatch({ ...setup, rules }, rounds), isAbandoned: Boolean(abandoned) };
}

export function movesOfMatch({ games, abandoned }: SavedMatch): string[] {
  const moves = games.flatMap(({ secret, guesses, gaveUp }) => [secret, ...guesses, ...(gaveUp ? ['give-up'] : [])]);
  return [...moves, ...(abandoned ? ['abandon'] : [])].map((move, turn) => `${turn} ${move}`);
}

export const MATCHES: Kind<SavedMatch> = {
  // Replaying a match is what checks its moves.
  format: defineFormat(
    v.pipe(
      MatchSchema,
      v.transform((saved) => encodeMatch(decodeMatch(saved))),
    ),
  ),
  noun: 'match',
  keyOf: ({ id }) => id,
  movesOf: movesOfMatch,
};
