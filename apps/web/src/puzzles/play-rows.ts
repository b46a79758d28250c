import { InputError, type PuzzleRows } from '@codebreaker/engine/parts';
import { puzzleLink } from './address.ts';
import { puzzles } from './referee.ts';

/** Goes to the puzzle that some rows make. If they make none, the page stays, and this returns what the coach has not said. */
export async function playRows(read: () => PuzzleRows): Promise<string> {
  try {
    location.assign(puzzleLink(await puzzles.peek({ kind: 'rows', ...read() })));
    return '';
  } catch (error) {
    return error instanceof InputError ? error.message : '';
  }
}
