import { InputError, type Rules } from '@codebreaker/engine';
import { boardOfCode } from '@codebreaker/engine/notation/infer-board';
import { quote } from '@codebreaker/engine/input-error';
import type { Level } from '@codebreaker/solver';
import { MAX_PUZZLE_CODES } from '@codebreaker/solver/puzzle/room';

/** Where none is chosen: that of the padlock riddle that everyone knows. */
export const RIDDLE_LEVEL: Level = 2;

/** The board that a maker's answer suggests, for one who has chosen none. */
export function boardForAnswer(text: string): Rules {
  const rules = boardOfCode(text, MAX_PUZZLE_CODES);
  if (rules) return rules;
  throw new InputError(
    `${quote(text.trim())} is not a code. Type 2 to 7 digits, letters or colors, such as 4719, FACE or red red blue.`,
  );
}
