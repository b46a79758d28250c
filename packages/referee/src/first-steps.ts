import { parseBoard, parseCode, type Clue, type Code } from '@codebreaker/engine';
import { explainPegs, type ScoredPeg } from '@codebreaker/engine/explain-pegs';
import type { Draft } from '@codebreaker/solver/bets/draft';
import { tallyOf } from '@codebreaker/solver/bets/tally';
import type { Drawing } from './drawing/marks.ts';

// The first steps, for someone who has never seen the game. Nothing here is stored or counted.

export const RULES = parseBoard('3x4');

const code = (letters: string) => parseCode(RULES, letters);

/** One screen. `step` is which of the four it belongs to. */
export type Page = { readonly step: number; readonly secret: Code } & (
  | { readonly kind: 'watch' }
  | { readonly kind: 'give' | 'cluster'; readonly guess: Code }
  /** `isWorn` if the key pegs stay on their pegs. */
  | { readonly kind: 'find'; readonly isWorn: boolean }
);

export const PAGES: readonly Page[] = [
  { step: 1, kind: 'watch', secret: code('RBG') },
  { step: 2, kind: 'give', secret: code('BYR'), guess: code('YGR') },
  { step: 2, kind: 'give', secret: code('RGB'), guess: code('GGR') },
  { step: 2, kind: 'give', secret: code('BYY'), guess: code('YBB') },
  { step: 3, kind: 'find', secret: code('YRB'), isWorn: true },
  // The black key peg is the last peg's, and comes first in the cluster.
  { step: 4, kind: 'cluster', secret: code('GRB'), guess: code('YGB') },
  { step: 4, kind: 'find', secret: code('BGY'), isWorn: false },
];

/** A guess that shows every kind of key peg, for a player whose own have not. Copying the code shows only black ones. */
export function guessToShow(secret: Code, guesses: readonly Code[]): Code | undefined {
  const seen = new Set(guesses.flatMap((guess) => explainPegs(secret, guess).map(({ reason }) => reason)));
  return seen.has('correct') && seen.has('misplaced') && seen.has('absent') ? undefined : code('RGY');
}

/** From the left, but an extra peg waits until the one that takes its partner has been seen to. */
export function orderToAsk(secret: Code, guess: Code): ScoredPeg[] {
  return explainPegs(secret, guess).sort((a, b) => Number(a.reason === 'extra') - Number(b.reason === 'extra'));
}

export { cluesOf } from '@codebreaker/engine/feedback';

/** Whether the latest guess had been made before, and so has told the player nothing. */
export const endsInRepeat = (guesses: readonly Code[]): boolean =>
  guesses.slice(0, -1).some((guess) => String(guess) === String(guesses.at(-1)));

/** What the rows make of a guess being built. An objection names the newest row that has one. */
export type Standing = { readonly verdict: 'open' | 'agrees' } | { readonly verdict: 'objects'; readonly row: number };

/** There is none until there are a row and a peg to try on it, so that no mark appears before the player has caused it. */
export function standingOf(clues: readonly Clue[], draft: Draft): Standing | undefined {
  if (clues.length === 0 || draft.every((peg) => peg === null)) return undefined;
  const row = clues.findLastIndex((clue) => tallyOf(clue, draft).verdict === 'objects') + 1;
  if (row > 0) return { verdict: 'objects', row };
  return { verdict: draft.includes(null) ? 'open' : 'agrees' };
}

/** Each peg wears the key peg that it earned. */
export function wornKeyPegs(secret: Code, guesses: readonly Code[]): Drawing {
  const marks = guesses.flatMap((guess, at) =>
    explainPegs(secret, guess)
      .filter(({ match }) => match !== undefined)
      .map(({ slot, reason }) => ({
        row: at + 1,
        slot: slot + 1,
        is: reason === 'correct' ? reason : ('earns' as const),
      })),
  );
  return { marks, reading: 'scored' };
}
