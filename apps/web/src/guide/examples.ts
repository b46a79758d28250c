import type { Habit } from '@codebreaker/solver/courses';

/** A game on `classic`. Each note says why the guess was played, and then what its key pegs show. */
export interface SampleGame {
  readonly id: string;
  readonly title: string;
  readonly secret: string;
  readonly rows: readonly { readonly guess: string; readonly note: string }[];
}

export const GAMES = {
  pairs: {
    id: 'game-pairs',
    title: 'Colors first, then slots',
    secret: 'RNYR',
    rows: [
      { guess: 'GGBB', note: 'No key pegs is a fine start: green and blue are out. 256 codes left.' },
      { guess: 'RRYY', note: 'Three key pegs: red and yellow are both in, and one repeats. 16 codes left.' },
      {
        guess: 'RYYN',
        note: 'Try two yellows, and brown. Either the second yellow or the brown is wrong. 2 codes left.',
      },
      { guess: 'RYOY', note: 'Try orange instead. Worse! So it is two reds, a yellow and a brown. 1 code left.' },
      { guess: 'RNYR', note: 'Only this order fits every row.' },
    ],
  },
  steps: {
    id: 'game-steps',
    title: 'One change at a time',
    secret: 'NORY',
    rows: [
      { guess: 'GBRY', note: 'Two pegs are in place, and the other two colors are out. 96 codes left.' },
      { guess: 'GBRN', note: 'Change slot 4. A black is lost, so it was yellow. The white is brown. 21 codes left.' },
      { guess: 'NBRY', note: 'Row 1 again, with brown first. A third black: slot 1 is brown. 8 codes left.' },
      { guess: 'NBOY', note: 'Change slot 3. A black is lost, so it was red. The white is orange. 1 code left.' },
      { guess: 'NORY', note: 'Only slot 2 is free for orange.' },
    ],
  },
  doubles: {
    id: 'game-doubles',
    title: 'Hunting doubles',
    secret: 'NNBB',
    rows: [
      { guess: 'GBRY', note: 'Just one of these colors is in, in another slot. 152 codes left.' },
      { guess: 'NNOO', note: 'Every color is tried, for only three key pegs. Something repeats. 24 codes left.' },
      { guess: 'OGOO', note: 'Suppose three oranges. Nothing! So row 2’s blacks were the browns. 5 codes left.' },
      { guess: 'NNNR', note: 'No third brown, and no red. That leaves two blues or two yellows. 1 code left.' },
      { guess: 'NNBB', note: 'Yellow in slot 4 would have given row 1 a black.' },
    ],
  },
  sacrifice: {
    id: 'game-sacrifice',
    title: 'The guess that cannot win',
    secret: 'RYBO',
    rows: [
      { guess: 'GGBR', note: 'The best opening. 230 codes left.' },
      { guess: 'RBBB', note: 'Suppose that blue got the black, and red the white. 22 codes left.' },
      { guess: 'GBNB', note: 'No black. So row 2’s blacks were red in slot 1 and blue in slot 3. 6 codes left.' },
      { guess: 'GRYY', note: 'This cannot be the code, but each of the six would answer it differently. 1 code left.' },
      { guess: 'RYBO', note: 'No luck needed.' },
    ],
  },
} satisfies Record<string, SampleGame>;

/** Why each habit that a review names is worth breaking. */
export const HABIT_REASONS: Record<Habit, string> = {
  'missed-certain': 'If only one code fits every row, you have won.',
  'guess-limit': 'Tell the codes apart before your last guess, which must fit every row.',
  'repeated-row': 'The same guess always gets the same key pegs.',
  'ruled-out-colors': 'They can never earn a key peg.',
  'dropped-finds': 'Mix pegs that you have found with new ones.',
  'small-change': 'One change is easy to read, but slow. Try two or three.',
  'early-shuffle': 'Rearranging a row never changes how many key pegs it earns.',
  'few-colors': 'A row of one or two colors asks about too little.',
  'overlooked-clue': 'If one row disagrees, your guess cannot win.',
  'one-by-one': 'If one slot is open, put several of its colors in one row.',
  'look-alikes': 'Play the one that gets the most different answers from the others.',
  'untried-colors': 'The missing pegs may be of that color.',
  'same-slots': 'Leave only one peg in place for each black key peg.',
  'no-doubles': 'Four different colors can never find a pair.',
};

/**
 * Every shape of first guess, best first: the most codes that it can leave, and the average length of a game that is
 * played perfectly from then on.
 */
export const OPENINGS = [
  { shape: 'One pair', guess: 'GGBR', mostLeft: 276, average: '4.34' },
  { shape: 'Four colors', guess: 'GBRY', mostLeft: 312, average: '4.38' },
  { shape: 'Two pairs', guess: 'GGBB', mostLeft: 256, average: '4.40' },
  { shape: 'A triple', guess: 'GGGB', mostLeft: 317, average: '4.47' },
  { shape: 'One color', guess: 'GGGG', mostLeft: 625, average: '4.88' },
] as const;
