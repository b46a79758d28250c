import type { Phrase } from '@codebreaker/engine';
import type { Reason, ScoredPeg, Standing } from '../first-steps.ts';

// A screen has at most 12 words beside its buttons.

export const TITLES = {
  guess: 'Make a guess.',
  guessThis: 'Now try this guess.',
  scored: 'Your key pegs',
  copied: 'All black: that wins!',
  give: 'Your turn!',
  slipped: 'Look again.',
  given: 'Well done!',
  cluster: 'A real game hides this.',
  find: 'Find the code.',
  missed: 'Not yet. Guess again.',
  found: 'You found it!',
  ready: 'You are ready to play!',
};

export const MEANINGS: Record<Reason, string> = {
  correct: 'right place',
  misplaced: 'wrong place',
  absent: 'not in code',
  extra: 'too many',
};

export const HOW_TO_GUESS = 'Tap three colors, then Submit.';
export const ONLY_THE_BOX = 'You see only the box.';

export function describeStanding(standing: Standing): string {
  if (standing.verdict === 'objects') return `Row ${standing.row} says no. Change a peg.`;
  return standing.verdict === 'agrees' ? 'This could be the code. Try it!' : 'Dashed pegs mean “maybe”.';
}

export const askAbout = ({ color }: ScoredPeg): Phrase => ['What does ', [color], ' get?'];

/** What to see in the picture. */
export function pointOut({ color, reason }: ScoredPeg): Phrase {
  switch (reason) {
    case 'correct':
      return ['The code has ', [color], ' in the same place.'];
    case 'misplaced':
      return ['The code has ', [color], ' in another place.'];
    case 'absent':
      return ['The code has no ', [color], '.'];
    case 'extra':
      return ['The code’s only ', [color], ' is already taken.'];
  }
}
