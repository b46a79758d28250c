import { randomCode, type Code, type Random } from '@codebreaker/engine';
import type { Match, Player } from '@codebreaker/engine/match';
import { decodeMatch, encodeMatch, hashOf, movesOfMatch, onceEach, type MatchState } from '@codebreaker/storage';
import type { Reviews } from '../games/reviews.ts';
import type { Services } from '../services.ts';
import type { Mode, Session } from '../session.ts';

export type MatchMove =
  /** The codemaker's code or the codebreaker's guess, whichever the match awaits. */
  | { readonly kind: 'code'; readonly code: Code }
  /** `give-up` gives up one game, and `abandon` leaves the match for good. `computer` has it make its move. */
  | { readonly kind: 'give-up' | 'abandon' | 'computer' };

export type MatchSession = Session<MatchState, MatchMove>;

export const statusOfMatch = ({ match, isAbandoned }: MatchState) =>
  isAbandoned ? 'abandoned' : match.awaits === 'nothing' ? 'finished' : 'playing';

/** Who is to move, unless the match is over. */
export const moverOf = (state: MatchState): Player | undefined =>
  statusOfMatch(state) === 'playing' ? state.match.players[state.match.turn] : undefined;

const markAfter = (moves: readonly string[], turns = moves.length) =>
  `${turns}.${hashOf(String(moves.slice(0, turns)))}`;

/** How far a match has come. It tells apart the lines of one that went two ways, and shows no code. */
export const markOf = onceEach((state: MatchState): string => markAfter(movesOfMatch(encodeMatch(state))));

export const isSameLine = (one: MatchState, other: MatchState): boolean =>
  one.match.id === other.match.id && markOf(one) === markOf(other);

/** The stored line that goes on from a mark. Of several, one that is still in play comes first. */
export function findLine({ store }: Services, id: string, mark = markAfter([])): MatchState | undefined {
  const lines = store.matches
    .read(id)
    .map(decodeMatch)
    .filter((state) => markOf(state) === mark || markAfter(movesOfMatch(encodeMatch(state)), parseInt(mark)) === mark);
  return lines.find(moverOf) ?? lines[0];
}

/** Which game is on, and whether its code has been made. */
const turnOf = ({ games, awaits }: Match) => `${games.length} ${awaits}`;

function after(match: Match, move: MatchMove): Match {
  if (move.kind !== 'code') return move.kind === 'abandon' ? match : match.giveUp();
  return match.awaits === 'code' ? match.makeCode(move.code) : match.guess(move.code);
}

/** Two players take turns as codemaker. `random` is for the computer's codes and guesses. */
export function matchMode(services: Services, reviews: Reviews, random: Random): Mode<MatchState, MatchMove> {
  const { store, coach } = services;

  async function moveComputer(state: MatchState): Promise<MatchMove> {
    const { rules, awaits, games } = state.match;
    if (awaits === 'code') return { kind: 'code', code: randomCode(rules, random) };
    const { game } = games.at(-1)!;
    const options = { strength: moverOf(state)!.strength!, seed: random(2 ** 31) };
    return { kind: 'code', code: await coach.breakCode(game.rules, game.clues, options) };
  }

  return {
    latest: (state) => findLine(services, state.match.id, markOf(state)) ?? state,
    positionOf: markOf,
    isOver: (state) => !moverOf(state),
    watch: ({ match: { games } }) => games.length > 0 && reviews.follow(games.at(-1)!.game),

    // A code in the making is never stored.
    rowsOf: ({ match: { rules, awaits, games } }) => (awaits === 'guess' ? games.at(-1)!.game : { rules, clues: [] }),

    isStillMeant: ({ kind }, before, state) =>
      kind === 'computer' ? markOf(before) === markOf(state) : turnOf(before.match) === turnOf(state.match),

    resolve: (state, { kind }) => (kind === 'computer' ? moveComputer(state) : undefined),

    apply: ({ match }, move) => ({ match: after(match, move), isAbandoned: move.kind === 'abandon' }),

    save: (state, move) => ({ state, isSaved: store.matches.save(encodeMatch(state), move && 'progress') }),
  };
}
