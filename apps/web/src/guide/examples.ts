/** Some rows played against one secret on `classic`. Codes are letters; the key pegs are left to the engine. */
export interface Example {
  readonly title: string;
  readonly secret: string;
  /** Whether the reader knows the secret, so that each peg can wear the key peg that it earns. */
  readonly isOpen?: boolean;
  readonly rows: readonly { readonly guess: string; readonly note: string }[];
}

/** Short tables that each make one point. */
export const TABLES = {
  scoring: {
    title: 'Five guesses and their key pegs',
    secret: 'RGYB',
    isOpen: true,
    rows: [
      { guess: 'NONO', note: 'The code has no brown and no orange: no key pegs.' },
      { guess: 'RNNO', note: 'Red is in the right slot: one black.' },
      { guess: 'RBNO', note: 'Red earns its black again. Blue is in the code, but in another slot: one white.' },
      { guess: 'RBYG', note: 'Red and yellow are correct. Blue and green need to change places.' },
      { guess: 'RGYB', note: 'Four blacks. The code is broken.' },
    ],
  },
  duplicates: {
    title: 'Each peg counts once',
    secret: 'GBBR',
    isOpen: true,
    rows: [
      { guess: 'GGGG', note: 'The code’s only green pairs with the first. The other three earn nothing.' },
      { guess: 'YRRY', note: 'Two misplaced reds, but only one red in the code to pair with: one white.' },
      { guess: 'BYYY', note: 'The code has two blues, but one peg can earn only one key peg.' },
      { guess: 'BBBY', note: 'Blacks come first. Slots 2 and 3 take both blues, and leave none for slot 1.' },
      { guess: 'BBGG', note: 'One blue is correct and the other misplaced. One of the greens earns the second white.' },
    ],
  },
  counting: {
    title: 'Adding up two rows',
    secret: 'BGYR',
    rows: [
      { guess: 'GGBB', note: 'Two key pegs: two of these four pegs are in the code.' },
      {
        guess: 'RRYY',
        note: 'Two more, from different colors. That makes four, so brown and orange are out without being played.',
      },
    ],
  },
  oneChange: {
    title: 'One change in each row',
    secret: 'RONY',
    rows: [
      { guess: 'GBRY', note: 'Two of these colors are in the code, and there is no telling which.' },
      {
        guess: 'GBNY',
        note:
          'Brown replaces red and a new black appears, so slot 3 is brown. ' +
          'The total did not rise, so red must have been earning a key peg too.',
      },
      {
        guess: 'OBNY',
        note:
          'Orange replaces green and the total rises, so orange is in and green is out. ' +
          'The new key peg is white, so orange belongs in another slot.',
      },
    ],
  },
  hypothesis: {
    title: 'A wrong hypothesis, then a right one',
    secret: 'BONY',
    rows: [
      { guess: 'GBRY', note: 'One black and one white. Suppose that the black is green and the white is blue.' },
      {
        guess: 'GNBO',
        note:
          'So green stays, blue moves, and new colors fill the gaps. ' +
          'No black: the hypothesis was wrong. But three of these colors are in.',
      },
      {
        guess: 'BONY',
        note:
          'Suppose instead that the three are blue, brown and orange, and that row 1’s black was yellow. ' +
          'Blue has failed in slots 2 and 3, and brown in slot 2, which leaves only this order.',
      },
    ],
  },
  doubles: {
    title: 'Too few colors to go around',
    secret: 'NNYN',
    rows: [
      { guess: 'GBRR', note: 'Three colors are out. The other three have four slots to fill, so one must repeat.' },
      { guess: 'YNOO', note: 'All three are played, for only two key pegs. The code is made of just two colors.' },
      {
        guess: 'NNYY',
        note: 'Three key pegs, so the two are brown and yellow. Two of each would have earned four: one is a triple.',
      },
    ],
  },
} satisfies Record<string, Example>;

/** Whole games. Each note says why the guess was played, and then what its key pegs show. */
export const GAMES = {
  pairs: {
    title: 'Colors first, then slots',
    secret: 'RNYR',
    rows: [
      {
        guess: 'GGBB',
        note: 'No key pegs looks like a miss, but it is a fine start: green and blue are out. 256 codes left.',
      },
      {
        guess: 'RRYY',
        note:
          'The next two colors. Three key pegs mean that both are in and just one of them repeats: ' +
          'either two yellows and a red, or two reds and a yellow, with one peg still to find. 16 codes left.',
      },
      {
        guess: 'RYYN',
        note:
          'Try two yellows, and brown for the missing peg. Three key pegs again. ' +
          'Either the yellows are right and brown is wrong, or brown is right and it is red that repeats. ' +
          '2 codes left.',
      },
      {
        guess: 'RYOY',
        note:
          'Stay with two yellows and try orange, in the one order that fits rows 2 and 3. ' +
          'Only two key pegs, so it is the other story: two reds, a yellow and a brown. 1 code left.',
      },
      {
        guess: 'RNYR',
        note:
          'Rows 2 and 3 agree in slots 1 and 3, so take those for their two blacks. ' +
          'A red in slot 2 would have given row 2 a third black, so the second red goes last. Broken in five.',
      },
    ],
  },
  steps: {
    title: 'One change at a time',
    secret: 'NORY',
    rows: [
      {
        guess: 'GBRY',
        note: 'Two blacks: two pegs are already home, and the other two colors are out. 96 codes left.',
      },
      {
        guess: 'GBRN',
        note:
          'Change only slot 4. A black is lost, so slot 4 was right: it is yellow. ' +
          'The total holds at two, so brown is in as well. 21 codes left.',
      },
      {
        guess: 'NBRY',
        note:
          'Go back to row 1 and try brown in slot 1. A third black: slot 1 is brown, and green is out. ' +
          'The remaining black is blue or red. 8 codes left.',
      },
      {
        guess: 'NBOY',
        note:
          'Replace red with orange, the one color not yet tried. A black is lost, so slot 3 is red. ' +
          'The total holds at three, so orange is in. 1 code left.',
      },
      {
        guess: 'NORY',
        note: 'Only slot 2 is free for orange. Broken in five, with never more than one thing to think about.',
      },
    ],
  },
  doubles: {
    title: 'Hunting doubles',
    secret: 'NNBB',
    rows: [
      {
        guess: 'GBRY',
        note: 'One white. Just one of these four colors is in, and not where it was played. 152 codes left.',
      },
      {
        guess: 'NNOO',
        note:
          'The last two colors. Every color has now been played, for only three key pegs in all, ' +
          'so the code has more of some color than these rows offered. 24 codes left.',
      },
      {
        guess: 'OGOO',
        note:
          'Suppose three oranges, with green as row 1’s white. Nothing at all, and that is worth a lot: ' +
          'orange and green are out, so row 2’s blacks were the browns in slots 1 and 2. 5 codes left.',
      },
      {
        guess: 'NNNR',
        note:
          'Suppose three browns, with red. Only the two known blacks, so there is no third brown and no red. ' +
          'Row 1 allows blue or yellow but not both, so one of them fills both slots. 1 code left.',
      },
      { guess: 'NNBB', note: 'Yellow in slot 4 would have given row 1 a black, so it is blue. Broken in five.' },
    ],
  },
  sacrifice: {
    title: 'The guess that cannot win',
    secret: 'RYBO',
    rows: [
      { guess: 'GGBR', note: 'The best opening. One black and one white. 230 codes left.' },
      {
        guess: 'RBBB',
        note: 'Suppose that blue was the black and red the white, and try for more blues. Two blacks. 22 codes left.',
      },
      {
        guess: 'GBNB',
        note:
          'Could those blacks be the blues in slots 2 and 4? No black here, so neither is: ' +
          'they were red in slot 1 and blue in slot 3. Those two explain all the key pegs so far, ' +
          'so green and brown are out and there is no second blue. Slot 2 is red, yellow or orange. ' +
          'Slot 4 is yellow or orange, since red there would have given row 1 another black. 6 codes left.',
      },
      {
        guess: 'GRYY',
        note:
          'This cannot be the code, but each of the six would answer it differently. ' +
          'No black, so slot 2 is not red and slot 4 is not yellow. ' +
          'Red earns one white, and the other shows that there is a yellow. 1 code left.',
      },
      { guess: 'RYBO', note: 'Yellow goes in slot 2 and orange in slot 4. Broken in five, with no luck needed.' },
    ],
  },
} satisfies Record<string, Example>;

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
