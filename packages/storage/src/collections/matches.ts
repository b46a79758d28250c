import {
  createMatch,
  formatCode,
  parseBoard,
  parseCode,
  STRENGTHS,
  type Code,
  type Match,
  type Phrase,
} from '@codebreaker/engine/parts';
import * as v from 'valibot';
import { defineFormat } from '../format.ts';
import { inUtc, Moment } from '../saved-game.ts';
import type { Kind } from './collection.ts';

/** A match as it stands. */
export interface MatchState {
  readonly match: Match;
  /** Whether its players have left it for good before its end. */
  readonly isAbandoned: boolean;
  /** Why the computer played the last rows of the latest game. */
  readonly reasons: readonly Phrase[];
}

const Player = v.object({ name: v.string(), strength: v.optional(v.picklist(STRENGTHS)) });

const MatchSchema = v.object({
  // It becomes part of a file's name.
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  board: v.string(),
  players: v.strictTuple([Player, Player]),
  length: v.number(),
  startedAt: v.pipe(Moment, v.transform(inUtc)),
  games: v.array(v.object({ secret: v.string(), guesses: v.array(v.string()), gaveUp: v.optional(v.literal(true)) })),
  abandoned: v.optional(v.literal(true)),
  /** Words and codes by turns, beginning with words. */
  reasons: v.optional(v.array(v.array(v.string()))),
});

type SavedMatch = v.InferOutput<typeof MatchSchema>;

export function encodeMatch({ match, isAbandoned, reasons }: MatchState): SavedMatch {
  const { id, rules, players, length, startedAt } = match;
  const letters = (code: Code) => formatCode(rules, code);
  const byTurns = (reason: Phrase) =>
    reason.reduce<string[]>(
      (parts, part) =>
        typeof part === 'string' ? [...parts.slice(0, -1), parts.at(-1)! + part] : [...parts, letters(part), ''],
      [''],
    );
  return {
    id,
    board: rules.key,
    players: [...players],
    length,
    startedAt,
    games: match.snapshot().rounds.map(({ secret, guesses, gaveUp }) => ({
      secret: letters(secret),
      guesses: guesses.map(letters),
      gaveUp: gaveUp || undefined,
    })),
    abandoned: isAbandoned || undefined,
    reasons: reasons.length > 0 ? reasons.map(byTurns) : undefined,
  };
}

export function decodeMatch({ board, games, abandoned, reasons = [], ...setup }: SavedMatch): MatchState {
  const rules = parseBoard(board);
  const codeOf = (text: string) => parseCode(rules, text);
  const rounds = games.map(({ secret, guesses, gaveUp }) => ({
    secret: codeOf(secret),
    guesses: guesses.map(codeOf),
    gaveUp: Boolean(gaveUp),
  }));
  return {
    match: createMatch({ ...setup, rules }, rounds),
    isAbandoned: Boolean(abandoned),
    reasons: reasons.map((parts) => parts.map((part, at) => (at % 2 ? codeOf(part) : part))),
  };
}

export const MATCHES: Kind<SavedMatch> = {
  // Replaying a match is what checks its moves.
  format: defineFormat(
    v.pipe(
      MatchSchema,
      v.check((saved) => Boolean(decodeMatch(saved))),
    ),
  ),
  noun: 'match',
  keyOf: ({ id }) => id,
  merge: (ours, theirs) => (progressOf(theirs) > progressOf(ours) ? theirs : ours),
};

/** Grows with every move. A match ends once, so no way of ending it is ahead of another. */
function progressOf(saved: SavedMatch): number {
  const { match, isAbandoned } = decodeMatch(saved);
  if (match.awaits === 'nothing') return Infinity;
  if (isAbandoned) return Number.MAX_VALUE;
  const steps = ({ game }: Match['games'][number]) => 1 + (game.status === 'playing' ? game.clues.length : match.limit);
  return match.games.reduce((sum, game) => sum + steps(game), 0);
}
