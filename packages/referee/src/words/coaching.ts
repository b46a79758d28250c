import type { Phrase } from '@codebreaker/engine';

// What is said around the coach's hints, with no need to ask it.

/** The button that goes on. */
export const NEXT = { hint: 'Hint', show: 'Show me', step: 'Next step' } as const;

export const IS_RIGHT = 'Right';
export const SUPPOSITION_FAILS = 'The supposition fails.';

export function askForSlot(color: number, moves: boolean): Phrase {
  return ['Say it was ', [color], moves ? '. Which slot does it move to?' : '. Which slot does it stay in?'];
}

export const TRY_ANOTHER_SLOT: Phrase = ['Try another slot.'];

export const canBeInCode = (color: number): Phrase => ['The code can still have ', [color], '.'];

export function scoredMoreWith(row: number, color: number): Phrase {
  return [`Row ${row} scored more with `, [color], ', so that one is in the code.'];
}

/** It leads up to the step's conclusion. */
export const isOneSwapAway = (row: number): Phrase => [`Row ${row} is one swap from the code, so `];

export function nameExample(title: string, number: number, of: number): string {
  return of > 1 ? `Example ${number} of ${of}: ${title}` : `An example: ${title}`;
}
