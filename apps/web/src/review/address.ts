import { InputError, parseBoard, parseCode, requireRowCount } from '@codebreaker/engine';
import type { Played } from '@codebreaker/referee';
import { reviewLink } from '../shell/links.ts';
import { parameter } from '../shell/navigation.ts';

export function playedInAddress(): Played {
  const rules = parseBoard(parameter('board') ?? 'classic');
  const secret = parseCode(rules, parameter('secret') ?? '');
  const guesses = (parameter('guesses') ?? '')
    .split('-')
    .filter(Boolean)
    .map((text) => parseCode(rules, text));
  if (guesses.slice(0, -1).some((guess) => String(guess) === String(secret)))
    throw new InputError('It has guesses after the winning one.');
  const hintedRows = parameter('hinted')?.split('-').map(Number);
  return { rules, secret, guesses: requireRowCount(guesses), hintedRows };
}

/** Practice reads a game from the same parameters as a review does. */
export function retryLink({ rules, secret, guesses, hintedRows }: Played, row: number): string {
  return `${reviewLink(rules, secret, guesses, hintedRows).replace('view=review', 'view=practice')}&row=${row}`;
}
