import type { Phrase } from '@codebreaker/engine';
import type { Reason, ScoredPeg } from '../first-steps.ts';

// A screen has at most 12 words beside its buttons.

export const TITLES = {
  guess: 'Make a guess. Tap three colors.',
  guessThis: 'Now try this guess.',
  scored: 'Your key pegs',
  give: 'Your turn!',
  given: 'Well done!',
  cluster: 'The box says how many.',
  find: 'Find the code.',
  found: 'You found it!',
  ready: 'You are ready to play!',
};

export const MEANINGS: Record<Reason, string> = {
  correct: 'right place',
  misplaced: 'wrong place',
  absent: 'not in code',
  extra: 'too many',
};

export const NOT_WHICH = 'It never says which pegs.';
export const AGREE = 'Get ✓ on every row.';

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
