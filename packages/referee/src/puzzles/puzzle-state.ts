import { fits, parseCode, parsePuzzleId, type Code } from '@codebreaker/engine';
import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { compare, type SavedPuzzle } from '@codebreaker/storage';

type Move = SavedPuzzle['moves'][number];

/** A puzzle as it stands. Moves after its ending, which another device may have made, count for nothing. */
export interface PuzzleState extends SavedPuzzle, PuzzleRows {
  readonly status: 'new' | 'playing' | 'solved' | 'given-up';
  /** The answers given, the right one included. */
  readonly tries: readonly Code[];
  readonly hints: number;
  /** Whether its answer was known beforehand: from the solver, from an earlier attempt, or to its maker. */
  readonly wasSeen: boolean;
  /** When the latest move that counts was made, or an empty string. */
  readonly playedAt: string;
  /** The attempt that counts, if this is a later one. That is played from the start, and is not stored. */
  readonly firstAttempt?: PuzzleState;
}

export function stateOf(puzzle: SavedPuzzle): PuzzleState {
  const { moves } = puzzle;
  const { rules, clues } = parsePuzzleId(puzzle.id);
  const solves = ({ kind, code }: Move) =>
    kind === 'answer' && clues.every((clue) => fits(parseCode(rules, code!), clue));
  const end = moves.findIndex((move) => move.kind === 'give-up' || solves(move));
  const made = end === -1 ? moves : moves.slice(0, end + 1);
  const ofKind = (wanted: Move['kind']) => made.filter(({ kind }) => kind === wanted);
  const isBegun = made.length > ofKind('seen').length;
  return {
    ...puzzle,
    rules,
    clues,
    status: end === -1 ? (isBegun ? 'playing' : 'new') : solves(moves[end]!) ? 'solved' : 'given-up',
    tries: ofKind('answer').map(({ code }) => parseCode(rules, code!)),
    hints: ofKind('hint').length,
    wasSeen: ofKind('seen').length > 0,
    playedAt: made.at(-1)?.at ?? '',
  };
}

export const byTime = (one: PuzzleState, other: PuzzleState): number => compare(one.playedAt, other.playedAt);

export function isOver({ status }: Pick<PuzzleState, 'status'>): boolean {
  return status === 'solved' || status === 'given-up';
}

/** Solved without help and at the first try, which is all that counts as progress. */
export function isClean({ status, tries, hints, wasSeen }: PuzzleState): boolean {
  return status === 'solved' && tries.length === 1 && hints === 0 && !wasSeen;
}
