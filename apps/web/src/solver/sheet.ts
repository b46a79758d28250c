import { formatClue, parseBoard, parseClue, requireRowCount, type Clue, type Rules } from '@codebreaker/engine';
import { complaintOf } from '../ui/messages.ts';

/** What the solver has been told. */
export interface Sheet {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
}

/** A sheet as a link's parameters hold it. */
export interface WrittenSheet {
  readonly board: string;
  readonly rows: string;
}

export function writeSheet({ rules, clues }: Sheet): WrittenSheet {
  return { board: rules.key, rows: clues.map((clue) => formatClue(rules, clue)).join(' ') };
}

/** Keeps the rows that can be read, and says what is wrong with each of the others. Rows count from 1. */
export function readSheet({ board, rows }: WrittenSheet): { sheet: Sheet; faults: { row: number; cause: string }[] } {
  const rules = parseBoard(board);
  const clues: Clue[] = [];
  const faults = requireRowCount(rows.split(' ').filter(Boolean))
    .map((text, index) => ({ row: index + 1, cause: complaintOf(() => clues.push(parseClue(rules, text))) }))
    .filter(({ cause }) => cause);
  return { sheet: { rules, clues }, faults };
}
