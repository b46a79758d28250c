import { colorNoun, parseClue, parseRiddle, requireRowCount, type Clue, type Rules } from '@codebreaker/engine';
import { findConflict } from '@codebreaker/solver';
import { Failure } from './context.ts';
import { rulesOf, type BoardOptions, type JsonOption } from './options.ts';
import { isInDigits, suggestingBoard } from './other-board.ts';
import { renderConflict } from './render/conflict.ts';
import { IN_PINS } from './render/proof.ts';
import type { Screen } from './screen.ts';

/** Rows as they were understood, which is always shown back: the same marks mean different things in different games. */
export interface Reading {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** Whether the rows, and no `--board`, chose the board. */
  readonly isInferred: boolean;
  /** Whether any guess was typed in digits. */
  readonly hasDigits: boolean;
}

/** One clue to an argument, on the board that the flags choose. */
export function readClues(texts: readonly string[], options: BoardOptions): Reading {
  const rules = rulesOf(options);
  const clues = requireRowCount(texts).map((text) => suggestingBoard(rules, text, parseClue));
  return { rules, clues, isInferred: false, hasDigits: texts.some(isInDigits) };
}

/** A pasted riddle. `--board` replaces the inferred board, and the other flags adjust it. */
export function readRiddle(text: string, options: BoardOptions): Reading {
  const { rules, inferred, rows } = parseRiddle(text, ({ key }) =>
    rulesOf({ ...options, board: options.board ?? key }),
  );
  const clues = rows.map(({ clue }) => clue);
  return { rules, clues, isInferred: options.board === undefined, hasDigits: colorNoun(inferred) === 'digit' };
}

/** Fails with the conflict and its corrections if no code fits, and with `--json` also prints them. */
export function requireNoConflict(screen: Screen, { rules, clues }: Reading, { json }: JsonOption): void {
  const conflict = findConflict(rules, clues, IN_PINS);
  if (!conflict) return;
  if (json) screen.json({ remaining: 0, ...conflict });
  throw new Failure(renderConflict(rules, clues, conflict).join('\n'));
}
