import { InputError } from '@codebreaker/engine';
import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { puzzleLink } from '../links/puzzle-links.ts';
import { training } from '../services/training.ts';

/** Goes to the puzzle that some rows make. If they make none, the page stays, and this returns what the coach has not said. */
export async function playRows(read: () => PuzzleRows & { date?: string }): Promise<string> {
  try {
    location.assign(puzzleLink(await training.puzzles.peek({ kind: 'rows', ...read() })));
    return '';
  } catch (error) {
    return error instanceof InputError ? error.message : '';
  }
}
