import { InputError } from '@codebreaker/engine';
import type { PuzzleRows } from '@codebreaker/engine/puzzle-id';
import { puzzleLink } from './puzzle-links.ts';
import { referee } from './store.ts';

/** Goes to the puzzle that some rows make. If they make none, the page stays, and this returns what the coach has not said. */
export async function playRows(read: () => PuzzleRows & { date?: string }): Promise<string> {
  try {
    location.assign(puzzleLink(await referee.puzzles.peek({ kind: 'rows', ...read() })));
    return '';
  } catch (error) {
    return error instanceof InputError ? error.message : '';
  }
}
