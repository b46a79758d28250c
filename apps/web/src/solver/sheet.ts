import {
  formatClue,
  formatCode,
  parseBoard,
  parseClue,
  parseCode,
  parseRiddle,
  type Clue,
  type Riddle,
  type Rules,
} from '@codebreaker/engine';
import { attempt } from '@codebreaker/engine/input-error';
import { colorNoun, requireRowCount } from '@codebreaker/engine/rules';
import { complaintOf } from '../ui/messages.ts';

/** What the solver has been told. */
export interface Sheet {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** The text that the rows came from, until they are changed. Another board reads it anew. */
  readonly pasted?: { readonly text: string; readonly riddle?: Riddle; readonly complaint: string };
}

/** A sheet as text. The board and the rows are a link's parameters. */
export interface WrittenSheet {
  readonly board: string;
  readonly rows: string;
  readonly pasted?: string;
}

/** Reads a riddle on a board. If that cannot be done, the sheet has no rows, and says why. */
export function riddleSheet(text: string, rules: Rules): Sheet {
  let riddle: Riddle | undefined;
  const complaint = complaintOf(() => (riddle = parseRiddle(text, () => rules)));
  return { rules, clues: riddle?.rows.map(({ clue }) => clue) ?? [], pasted: { text, riddle, complaint } };
}

/** The sheet on another board, with every row that is legal there. `lost` has the numbers of the others. */
export function onBoard(sheet: Sheet, rules: Rules): { sheet: Sheet; lost: number[] } {
  const reread = sheet.pasted && riddleSheet(sheet.pasted.text, rules);
  if (reread?.pasted?.riddle) return { sheet: reread, lost: [] };
  // The digit 1 is not the first color, nor is the letter B blue.
  const isAlike = colorNoun(rules) === colorNoun(sheet.rules);
  const moved = sheet.clues.map((clue) => {
    const guess = isAlike ? attempt(() => parseCode(rules, formatCode(sheet.rules, clue.guess))) : undefined;
    return guess && { ...clue, guess };
  });
  return {
    sheet: { rules, clues: moved.filter((clue) => clue !== undefined), pasted: reread?.pasted },
    lost: moved.flatMap((clue, index) => (clue ? [] : index + 1)),
  };
}

export function writeSheet({ rules, clues, pasted }: Sheet): WrittenSheet {
  return { board: rules.key, rows: clues.map((clue) => formatClue(rules, clue)).join(' '), pasted: pasted?.text };
}

/** Keeps the rows that can be read, and says what is wrong with each of the others. Rows count from 1. */
export function readSheet({ board, rows, pasted }: WrittenSheet): {
  sheet: Sheet;
  faults: { row: number; cause: string }[];
} {
  const rules = parseBoard(board);
  const reread = pasted ? riddleSheet(pasted, rules) : undefined;
  if (reread?.pasted?.riddle) return { sheet: reread, faults: [] };
  const clues: Clue[] = [];
  const faults = requireRowCount(rows.split(' ').filter(Boolean))
    .map((text, index) => ({ row: index + 1, cause: complaintOf(() => clues.push(parseClue(rules, text))) }))
    .filter(({ cause }) => cause);
  // Digits that were taken for colors may have been meant as digits, which their text can still be read as.
  const isInDoubt = !pasted && faults.length === 0 && colorNoun(rules) === 'color' && /^\d/.test(rows);
  const doubted = isInDoubt ? riddleSheet(rows, rules) : undefined;
  return { sheet: doubted?.clues.length === clues.length ? doubted : { rules, clues, pasted: reread?.pasted }, faults };
}
