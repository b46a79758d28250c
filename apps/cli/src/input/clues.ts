import { parseClue, type Rules } from '@codebreaker/engine';
import { attempt } from '@codebreaker/engine/input-error';
import type { Answers, Draft } from '@codebreaker/engine/riddle/draft';
import { draftRiddle, requireClear } from '@codebreaker/engine/riddle/riddle';
import { symbolKind, requireRowCount } from '@codebreaker/engine/rules';
import { findImpasse } from '@codebreaker/referee/solving/position';
import { Failure } from '../context.ts';
import { rulesOf, type Options } from './options.ts';
import { boardSuggestedBy, isInDigits, suggestingBoard } from './other-board.ts';
import { renderConflict } from '../render/conflict.ts';
import { readingAsJson, type Reading } from '../render/reading.ts';
import type { Screen } from '../terminal/screen.ts';

/** One clue to an argument. Where the flags choose no symbols and `mini` does not take the clues, they choose the board. */
export function readClues(texts: readonly string[], options: Options): Reading {
  const readOn = (rules: Rules, isInferred: boolean): Reading => {
    const clues = requireRowCount(texts).map((text) => suggestingBoard(rules, text, parseClue));
    return { rules, clues, isInferred, hasDigits: texts.some(isInDigits) };
  };
  const onChosen = () => readOn(rulesOf(options), false);
  if (options.board !== undefined || options.symbols !== undefined) return onChosen();
  const reading = attempt(onChosen);
  const inferred = reading ? undefined : boardSuggestedBy(texts);
  if (!inferred) return reading ?? onChosen();
  // As a riddle's rows, they settle each other's notation.
  const asRiddle = attempt(() => readRiddle(texts.join('\n'), options));
  if (asRiddle?.clues.length === texts.length) return { ...asRiddle, riddle: undefined };
  return readOn(rulesOf({ ...options, board: inferred.key }), true);
}

/** A pasted riddle, as far as it can be read. `--board` replaces the inferred board, and the other flags adjust it. */
export function draftOf(text: string, options: Options, answers?: Answers): Draft {
  return draftRiddle(text, ({ key }) => rulesOf({ ...options, board: options.board ?? key }), answers);
}

/** Throws the riddle with its gaps to fill in, if the answers leave any. */
export function readRiddle(text: string, options: Options, answers?: Answers): Reading {
  const { rules, inferred, rows, obeyed, skipped } = requireClear(draftOf(text, options, answers));
  const clues = rows.map(({ clue }) => clue);
  return {
    rules,
    clues,
    isInferred: options.board === undefined,
    hasDigits: symbolKind(inferred) === 'digit',
    riddle: { obeyed, skipped },
  };
}

/** Fails with the conflict and its corrections if no code fits, and with `--json` also prints them. */
export function requireNoConflict(screen: Screen, reading: Reading, { json }: Options): void {
  const { rules, clues } = reading;
  const impasse = findImpasse(rules, clues);
  if (!impasse) return;
  const { conflict } = impasse;
  if (json) screen.json({ remaining: 0, ...conflict, ...readingAsJson(reading) });
  throw new Failure(renderConflict(rules, impasse));
}
