import type { Rules } from '@codebreaker/engine';
import type { CodeFinder } from './code-finder.ts';
import type { Row } from './row.ts';

/** Other feedback for a row, which is counted from 1. */
export interface Fix {
  row: number;
  correct: number;
  misplaced: number;
}

/** Every change to this row's feedback after which some code fits every row. */
export function fixesOf(rules: Rules, findCode: CodeFinder, rows: readonly Row[], row: Row): Fix[] {
  const others = rows.filter((other) => other !== row);
  if (!findCode(others).code) return [];
  const fixes: Fix[] = [];
  for (let correct = 0; correct <= rules.pegs; correct++) {
    for (let misplaced = 0; correct + misplaced <= rules.pegs; misplaced++) {
      if (findCode([{ ...row, correct, misplaced }, ...others]).code)
        fixes.push({ row: row.number, correct, misplaced });
    }
  }
  return fixes;
}
