import { collectionOf, keyOfPuzzle, type PlayStore } from '@codebreaker/storage/parts';
import type { SavedPuzzle } from './standing.ts';

type Preference<Value> = { read(): Value | undefined; write(value: Value): boolean; remove(): void };

/** Where one puzzle's moves, notes and hints are kept. */
export interface Desk {
  readonly puzzle: Omit<Preference<SavedPuzzle>, 'remove'>;
  readonly notes: ReturnType<PlayStore['notes']>;
  readonly hints: ReturnType<PlayStore['hints']>;
}

export function storedDesk(store: PlayStore, puzzle: SavedPuzzle): Desk {
  const [puzzles, id] = [collectionOf(store, 'puzzles'), keyOfPuzzle(puzzle)];
  return {
    puzzle: { read: () => puzzles.read(id), write: (saved) => puzzles.write(saved) },
    notes: store.notes({ id }),
    hints: store.hints({ id }),
  };
}

/** For a puzzle that is played again, which leaves no trace. */
export function scratchDesk(): Desk {
  return { puzzle: scrap(), notes: scrap(), hints: scrap() };
}

function scrap<Value>(): Preference<Value> {
  let kept: Value | undefined;
  return { read: () => kept, write: (value) => Boolean((kept = value)), remove: () => void (kept = undefined) };
}
