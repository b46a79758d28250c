import { InputError, type Rules } from '@codebreaker/engine';
import { exampleCode } from '@codebreaker/engine/code';
import { formatCode, parsePeg } from '@codebreaker/engine/notation/code';
import type { Draft } from '@codebreaker/solver/bets/draft';

const OPEN = /^[.?-]$/;

/** How to ask for a hint from a half-built guess, on this board. */
export function exampleRequest(rules: Rules): string {
  return `hint ${formatCode(rules, exampleCode(rules).slice(0, 1)).padEnd(rules.pegs, '.')}`;
}

/** The half-built guess in a line such as "hint N..O", or nothing if the line is something else. */
export function parseHintDraft(rules: Rules, line: string): Draft | undefined {
  const symbols = /^\s*hint\s+(\S.*)$/i.exec(line)?.[1]?.replace(/\s/g, '');
  if (symbols === undefined) return undefined;
  const draft = [...symbols].map((symbol) => (OPEN.test(symbol) ? null : parsePeg(rules, symbol)));
  if (draft.length === rules.pegs && draft.every((peg) => peg !== undefined)) return draft;
  throw new InputError(
    `After hint, type a peg or a dot for each of the ${rules.pegs} slots, as in "${exampleRequest(rules)}".`,
  );
}
