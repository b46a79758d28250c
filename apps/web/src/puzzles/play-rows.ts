import { InputError, type Clue, type Rules } from '@codebreaker/engine';
import { puzzleLink } from './address.ts';
import { puzzles } from './referee.ts';

/** Goes to the puzzle that some rows make. If they make none, the page stays, and this returns what the coach has not said. */
export async function playRows(read: () => { rules: Rules; clues: readonly Clue[] }): Promise<string> {
  try {
    location.assign(puzzleLink(await puzzles.peek({ kind: 'rows', ...read() })));
    return '';
  } catch (error) {
    return error instanceof InputError ? error.message : '';
  }
}
