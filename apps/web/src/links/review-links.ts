import { formatCode, InputError, parseBoard, parseCode, type Code } from '@codebreaker/engine';
import { requireRowCount } from '@codebreaker/engine/rules';
import { say } from '@codebreaker/messages';
import type { Played } from '@codebreaker/referee';
import { linkTo } from './links.ts';
import { parameter } from './navigation.ts';

export function playedInAddress(): Played {
  const rules = parseBoard(parameter('board') ?? 'classic');
  const secret = parseCode(rules, parameter('secret') ?? '');
  const guesses = (parameter('guesses') ?? '')
    .split('-')
    .filter(Boolean)
    .map((text) => parseCode(rules, text));
  if (guesses.slice(0, -1).some((guess) => String(guess) === String(secret)))
    throw new InputError(say('input.afterEnd'));
  const hintedRows = parameter('hinted')?.split('-').map(Number);
  return { rules, secret, guesses: requireRowCount(guesses), hintedRows, isDodged: parameter('dodger') !== undefined };
}

export const reviewLink = (played: Played) => linkTo({ view: 'review', ...parametersOf(played) });

export const retryLink = (played: Played, row: number) =>
  linkTo({ view: 'practice', ...parametersOf(played), row: String(row) });

function parametersOf({ rules, secret, guesses, hintedRows = [], isDodged }: Played): Record<string, string> {
  const letters = (code: Code) => formatCode(rules, code);
  return {
    board: rules.key,
    secret: letters(secret),
    guesses: guesses.map(letters).join('-'),
    ...(hintedRows.length > 0 && { hinted: hintedRows.join('-') }),
    ...(isDodged && { dodger: '' }),
  };
}
