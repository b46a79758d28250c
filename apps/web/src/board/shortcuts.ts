import type { Rules } from '@codebreaker/engine';
import { parsePeg } from '@codebreaker/engine/notation/code';

/** The keys of the form's tools. Where a tool's letter is a peg on this board, a sign takes its place. */
export function shortcutsOf(rules: Rules): { hold: string; notes: string } {
  const free = (letter: string, sign: string) => (parsePeg(rules, letter) === undefined ? letter : sign);
  return { hold: free('H', '*'), notes: free('X', '#') };
}
