import { parseClue } from './clue-notation.ts';
import { exampleCode } from './code.ts';
import type { Clue } from './feedback.ts';
import { inferBoard, type PossibleGuesses } from './infer-board.ts';
import { attempt, InputError, quote } from './input-error.ts';
import { formatCode } from './notation.ts';
import { beginsWithGuess, guessesIn, linesOf, mayBeRow, withoutNumbering } from './riddle-line.ts';
import { parseBoard, requireRowCount, type Rules } from './rules.ts';

export interface Riddle {
  /** The board that the rows were read on. */
  readonly rules: Rules;
  /** The board that the rows themselves suggest. */
  readonly inferred: Rules;
  readonly rows: readonly RiddleRow[];
}

export interface RiddleRow {
  /** Counted from 1, blank lines included. */
  readonly line: number;
  readonly text: string;
  readonly clue: Clue;
}

/**
 * Reads a riddle as it is passed around: a row to a line, perhaps with a title, numbering and blank lines. `choose` may
 * put another board in place of the inferred one. A line that looks like a row and cannot be read is an error.
 */
export function parseRiddle(text: string, choose: (inferred: Rules) => Rules = (inferred) => inferred): Riddle {
  const guesses: PossibleGuesses[] = [];
  const lines = linesOf(text).map((line) => {
    const bare = withoutNumbering(line.text, guesses.length + 1);
    const possible = attempt(() => guessesIn(bare)) ?? [];
    const rowsBefore = guesses.length;
    if (possible.length > 0) guesses.push(possible);
    return { ...line, bare, rowsBefore, isRow: possible.length > 0 };
  });

  const inferred = guesses.length > 0 ? inferBoard(requireRowCount(guesses)) : parseBoard('lock');
  const rules = choose(inferred);
  const form = `a guess and then its feedback, such as ${formatCode(rules, exampleCode(rules))}: 1,0`;
  const rows = lines.flatMap(({ line, text, bare, rowsBefore, isRow }) => {
    try {
      return [{ line, text, clue: parseClue(rules, bare) }];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const named = `Line ${line}, ${quote(text)}, cannot be read.`;
      if (isRow || beginsWithGuess(rules, bare)) throw new InputError(`${named} ${error.message}`);
      if (!mayBeRow(rules, bare, rowsBefore > 0 && rowsBefore < guesses.length)) return [];
      throw new InputError(`${named} If it is a row, write it as ${form}. If not, remove it.`);
    }
  });
  if (rows.length === 0) throw new InputError(`There are no rows here. A row is a line with ${form}.`);
  return { rules, inferred, rows: requireRowCount(rows) };
}
