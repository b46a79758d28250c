import { formatClue, formatCode, InputError, parseBoard, parseClue, parseCode } from '@codebreaker/engine';
import type { Clue, Riddle, Rules } from '@codebreaker/engine';
import { attempt } from '@codebreaker/engine/input-error';
import type { Answers } from '@codebreaker/engine/riddle/draft';
import { draftRiddle, requireClear } from '@codebreaker/engine/riddle/riddle';
import { symbolKind, requireRowCount } from '@codebreaker/engine/rules';

/** A riddle's text, and what the player has said of its unclear rows. */
export interface Pasted {
  readonly text: string;
  readonly answers: Answers;
}

/** What the solver has been told. */
export interface Problem {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** Where the rows came from, until they are changed. Another board reads it anew. */
  readonly pasted?: Pasted;
  /** Missing if what was pasted does not fit the board. */
  readonly riddle?: Riddle;
}

/** The board and the rows are a link's parameters. */
export interface WrittenProblem {
  readonly board: string;
  readonly rows: string;
  readonly pasted?: Pasted;
}

/** The riddle on this board, if it can be read there. */
export function readPasted(pasted: Pasted, rules: Rules): Problem | undefined {
  const riddle = attempt(() => requireClear(draftRiddle(pasted.text, () => rules, pasted.answers)));
  return riddle && { rules, clues: riddle.rows.map(({ clue }) => clue), pasted, riddle };
}

/** The problem on another board, with every row that is legal there. `lost` has the numbers of the others. */
export function onBoard(problem: Problem, rules: Rules): { problem: Problem; lost: number[] } {
  const { pasted } = problem;
  const reread = pasted && readPasted(pasted, rules);
  if (reread) return { problem: reread, lost: [] };
  // The digit 1 is not the first color, nor is the letter B blue.
  const isAlike = symbolKind(rules) === symbolKind(problem.rules);
  const moved = problem.clues.map((clue) => {
    const guess = isAlike ? attempt(() => parseCode(rules, formatCode(problem.rules, clue.guess))) : undefined;
    return guess && { ...clue, guess };
  });
  return {
    problem: { rules, clues: moved.filter((clue) => clue !== undefined), pasted },
    lost: moved.flatMap((clue, index) => (clue ? [] : index + 1)),
  };
}

export function writeProblem({ rules, clues, pasted }: Problem): WrittenProblem {
  return { board: rules.key, rows: clues.map((clue) => formatClue(rules, clue)).join(' '), pasted };
}

/** Keeps the rows that can be read, and says what is wrong with each of the others. Rows count from 1. */
export function readProblem({ board, rows, pasted }: WrittenProblem) {
  const rules = parseBoard(board);
  const clues: Clue[] = [];
  const faults = requireRowCount(rows.split(' ').filter(Boolean)).flatMap((text, index) => {
    try {
      clues.push(parseClue(rules, text));
      return [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { row: index + 1, cause: error.sentence };
    }
  });
  // Digits that were taken for colors may have been meant as digits, which their text can still be read as.
  const isInDoubt = symbolKind(rules) === 'color' && /^\d/.test(rows);
  const source = pasted ?? (isInDoubt ? { text: rows, answers: [] } : undefined);
  const reread = source && readPasted(source, rules);
  const isSame = reread && writeProblem(reread).rows === writeProblem({ rules, clues }).rows;
  const problem: Problem = isSame ? reread : { rules, clues, pasted };
  return { problem, faults };
}
