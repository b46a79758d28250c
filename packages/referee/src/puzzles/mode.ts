import { formatCode, type Code } from '@codebreaker/engine';
import { momentAfter } from '@codebreaker/engine/calendar';
import { joinPuzzles, keyOfPuzzle, rowSetOf, type SavedPuzzle } from '@codebreaker/storage';
import { isOver, stateOf, type PuzzleState } from './puzzle-state.ts';
import type { Services } from '../services.ts';
import type { Mode, Session } from '../session.ts';

/** `seen` means that the solver has shown the answer, or that the player chose it. */
export type PuzzleMove =
  { readonly kind: 'answer'; readonly code: Code } | { readonly kind: 'hint' | 'give-up' | 'seen' };

export type PuzzleSession = Session<PuzzleState, PuzzleMove>;

/** Past this, only an ending is still written down, so that there is always room for it. */
const MAX_MOVES = 300;

/** With all that is stored of the same rows, in whichever order they were opened. Its own order stays. */
export function withStored({ store }: Services, puzzle: SavedPuzzle): PuzzleState {
  const copies = store.puzzles.read().filter(({ id }) => rowSetOf(id) === rowSetOf(puzzle.id));
  return stateOf({ ...joinPuzzles([puzzle, ...copies]), id: puzzle.id });
}

/** A few rows that one code fits. `prove` gives the proof, which is what giving up is for. */
export function puzzleMode(
  services: Services,
  prove: (puzzle: PuzzleState) => Promise<unknown>,
): Mode<PuzzleState, PuzzleMove> {
  return {
    latest: (puzzle) => (puzzle.firstAttempt ? puzzle : withStored(services, puzzle)),
    positionOf: ({ moves }) => String(moves.length),
    isOver,
    rowsOf: (puzzle) => ({ ...puzzle, id: puzzle.firstAttempt ? undefined : keyOfPuzzle(puzzle) }),
    hinting: { move: { kind: 'hint' }, optionsFor: () => ({ puzzle: true }) },
    resolve: (puzzle, move) => (move.kind === 'give-up' ? prove(puzzle).then(() => move) : undefined),

    apply(puzzle, move, now) {
      const { kind } = move;
      const code = kind === 'answer' ? formatCode(puzzle.rules, move.code) : undefined;
      const at = momentAfter(now, ...puzzle.moves.map((made) => made.at));
      const moved = stateOf({ ...puzzle, moves: [...puzzle.moves, { at, kind, code }] });
      const isRepeat = kind !== 'hint' && puzzle.moves.some((made) => made.kind === kind && made.code === code);
      return isOver(moved) || !(isRepeat || moved.moves.length > MAX_MOVES) ? moved : puzzle;
    },

    save(state, move) {
      const { id, level, techniques, drill, daily, moves, firstAttempt } = state;
      const saved = { id, level, techniques, drill, daily, moves };
      return { state, isSaved: Boolean(firstAttempt) || services.store.puzzles.save(saved, move && 'progress') };
    },
  };
}
