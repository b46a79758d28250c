import type { Clue, Phrase } from '@codebreaker/engine';
import type { Drawing } from '@codebreaker/referee/drawing/marks';
import type { Example } from './examples.ts';

/** How the page draws the things that the article only names. */
export interface Show {
  /** An example's rows as in the game's table, each with its note. */
  table(example: Example): unknown;
  /** The same, with the secret and a link to the game's review. */
  game(example: Example): unknown;
  /** A few rows, small, beside what they show. */
  glimpse(clues: readonly Clue[], moral: Phrase, drawing?: Drawing): unknown;
  /** What each mark on a peg means. */
  legend(): unknown;
  /** Pegs within a sentence. */
  code(letters: string): unknown;
}
