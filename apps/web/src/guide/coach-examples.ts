import type { listTechniques } from '@codebreaker/solver';
import type { Mark } from '@codebreaker/solver/deduction/marks';
import type { listHabits } from '@codebreaker/solver/words/habit-titles';

type IdOf<List extends () => { id: string }[]> = ReturnType<List>[number]['id'];

/** A game whose last guess has the habit. The board has the colors of `classic`. */
export interface HabitExample {
  readonly rule: string;
  readonly board?: string;
  readonly secret: string;
  readonly guesses: string;
}

export const HABIT_EXAMPLES: Record<IdOf<typeof listHabits>, HabitExample> = {
  'missed-certain': {
    rule: 'Once a row has found most of the pegs, very few codes may be left. Slow down, and check your next guess against every row. If only one code passes, you have won.',
    secret: 'GGBB',
    guesses: 'BBGG GBGB',
  },
  'guess-limit': {
    rule: 'Some boards limit your guesses; this example allows only two. Spend the last but one on telling the remaining codes apart, even with a guess that cannot win. The last must fit every row.',
    board: 'classic-g2',
    secret: 'GBRY',
    guesses: 'GBYR GBRN',
  },
  'repeated-row': {
    rule: 'The same guess always gets the same key pegs. In a long game, glance down the board before you submit.',
    secret: 'YGGY',
    guesses: 'ONBY ONBO ONBY',
  },
  'ruled-out-colors': {
    rule: 'A color that is out can never earn a key peg, so its slot asks nothing. Cross such colors off as soon as a row rules them out.',
    secret: 'RYNO',
    guesses: 'GGBB RRGB',
  },
  'dropped-finds': {
    rule: 'It is tempting to run through all the colors first. But a row that mixes some pegs you have found with some new ones works on both puzzles at once: which colors, and where.',
    secret: 'GOYR',
    guesses: 'GBRY NNOO',
  },
  'small-change': {
    rule: 'Changing one peg gives an answer that is easy to read, and is a fine way to learn. It is also slow. When you can keep track, change two or three.',
    secret: 'BGGB',
    guesses: 'NRBO ORBO',
  },
  'early-shuffle': {
    rule: 'Rearranging a row never changes how many key pegs it earns. Until a row earns all four, swap a color or two whenever you move the others.',
    secret: 'RGBR',
    guesses: 'RYRN YRRN',
  },
  'few-colors': {
    rule: 'A row of one or two colors is simple, but most colors go unasked. Three colors, one of them doubled, is the best way to open, and a good shape later too.',
    secret: 'RYNO',
    guesses: 'GGGG',
  },
  'overlooked-clue': {
    rule: 'Pretend that your guess is the code, and score each earlier row against it. If the key pegs come out differently, it cannot win. That is fine when you mean it, and a waste when you do not.',
    secret: 'GNYN',
    guesses: 'GGGY YRGO OOBG',
  },
  'one-by-one': {
    rule: 'When the codes that are left differ in just one slot, trying each in turn may take a guess apiece. Put several of the possible colors in one row instead, and let the key pegs say which it is.',
    secret: 'GBRO',
    guesses: 'GBRY GBRN GBRG',
  },
  'look-alikes': {
    rule: 'With a handful of codes left, write them down. Before you guess one, see what key pegs each of the others would give it. Choose the one that gets the most different answers.',
    secret: 'ROGG',
    guesses: 'NRGO NBRG NYOR RGRO',
  },
  'untried-colors': {
    rule: 'While no row has found all four pegs, the missing ones may be of a color that you have not played. Give such a color a slot in every row until you have tried them all.',
    secret: 'GBBN',
    guesses: 'NBGY NNYB',
  },
  'same-slots': {
    rule: 'A row has one peg in place for each black key peg, and no more. Leave that many where they are, and move or replace the others.',
    secret: 'NBYN',
    guesses: 'NGGN RGON RYBN',
  },
  'no-doubles': {
    rule: 'Nearly three codes in four repeat a color. A row of four different colors can never find the second peg of a pair, so double a color that seems to be in.',
    secret: 'OYGO',
    guesses: 'BGON GNRY YOBR',
  },
};

/** Rows on `classic`, and what the technique makes of them. */
interface TechniqueExample {
  readonly clues: string;
  /** One of the `SIGNS` for each peg, row by row. */
  readonly marks: string;
  readonly moral: string;
}

const SIGNS: Record<string, Mark['is']> = { '!': 'correct', '+': 'earns', '-': 'not-here', x: 'out', '?': 'look' };

export function marksOf({ marks }: TechniqueExample): Mark[] {
  return marks
    .split(' ')
    .flatMap((signs, row) =>
      [...signs].flatMap((sign, slot) => (SIGNS[sign] ? { row: row + 1, slot: slot + 1, is: SIGNS[sign] } : [])),
    );
}

export const TECHNIQUE_EXAMPLES: Record<IdOf<typeof listTechniques>, TechniqueExample> = {
  'nothing-there': { clues: 'GGBB=0,0', marks: 'xxxx', moral: 'Green and blue are both out.' },
  'none-in-place': {
    clues: 'GBRY=0,2',
    marks: '----',
    moral: 'Slot 1 is not green, slot 2 is not blue, slot 3 is not red and slot 4 is not yellow.',
  },
  'all-there': {
    clues: 'GGBR=1,3',
    marks: '++++',
    moral: 'The code is two greens, a blue and a red. Only the order is left to find.',
  },
  'count-one-row': {
    clues: 'BBRY=0,1',
    marks: '??..',
    moral: 'If the code had two blues, both of these would earn a key peg. So it has at most one.',
  },
  'last-choice': {
    clues: 'GBRY=0,0 NOOO=0,2',
    marks: 'xxxx -...',
    moral: 'Row 1 leaves only brown and orange. Row 2 has no black key peg, so slot 1 is not brown. It must be orange.',
  },
  'slots-left': {
    clues: 'GGGG=1,0 GGGB=0,1',
    marks: '---! ---.',
    moral: 'Row 1 shows one green. Row 2 has no black key peg, so it is not in slot 1, 2 or 3. It is in slot 4.',
  },
  'full-code': {
    clues: 'GGGG=2,0 BBBB=2,0',
    marks: '++.. ++..',
    moral: 'Two greens and two blues fill all four slots, so every other color is out.',
  },
  'only-peg-left': {
    clues: 'GGBB=0,0 GBRB=1,0',
    marks: 'xxxx xx!x',
    moral: 'Green and blue are out, so red earned the black key peg in row 2: slot 3 is red.',
  },
  'already-placed': {
    clues: 'GGBB=0,0 GBRB=1,0 YNRO=1,2',
    marks: 'xxxx xx!x --!-',
    moral:
      'Slot 3 is red, as in the last example. That explains the black key peg in row 3, so its yellow, brown and orange are not in place.',
  },
  'rest-are-in': {
    clues: 'GGBB=0,0 GBRY=0,2',
    marks: 'xxxx xx++',
    moral: 'Green and blue are out, so red and yellow earned the two key pegs in row 2. Both are in the code.',
  },
  'rest-are-out': {
    clues: 'GGGG=1,0 GBRY=0,1',
    marks: '+... +xxx',
    moral: 'Green is in, which explains the only key peg in row 2. So blue, red and yellow are out.',
  },
  'missing-pegs': {
    clues: 'OOOO=1,0 GBRN=1,2',
    marks: '+... ????',
    moral: 'Row 1 shows an orange. That orange and three pegs from row 2 fill the code, so yellow is out.',
  },
  'in-place-or-out': {
    clues: 'RYYY=0,1 RNNO=1,0',
    marks: '-... x...',
    moral:
      'Row 1 has no black key peg, so red is not in slot 1. Anywhere else it would give row 2 a white key peg, and there is none. So red is out.',
  },
  'check-a-row': {
    clues: 'GBRY=2,0',
    marks: '!!x+',
    moral:
      'Could the code be green, blue, yellow, brown? Then this row’s yellow would have earned a white key peg. It did not, so no.',
  },
  'compare-slots': {
    clues: 'GBRY=1,1 GBNY=2,0',
    marks: '..-. ..!.',
    moral: 'Only slot 3 changed, and a black key peg appeared. So slot 3 is brown.',
  },
  'compare-pegs': {
    clues: 'GBRY=0,2 BGOY=1,2',
    marks: '..x. ..+.',
    moral: 'Row 2 has row 1’s colors, but orange for red, and it gains a key peg. So orange is in, and red is out.',
  },
  'add-rows': {
    clues: 'GGBB=1,1 RRYY=1,1',
    marks: '???? ????',
    moral: 'Two pegs and two more make the whole code, so brown and orange are out.',
  },
  'one-swap': {
    clues: 'YBYO=1,3 YOBY=2,2',
    marks: '-.!. -!-!',
    moral:
      'Row 2 is one swap from the code. Of its five swaps, only blue with the first yellow would give row 1 just one black key peg. So the code is blue, orange, yellow, yellow.',
  },
  suppose: {
    clues: 'GBRY=1,0 GGNO=1,0',
    marks: '-... -...',
    moral:
      'Suppose that slot 1 were green. That would explain the only key peg of both rows, so every other color would be out. But then the code would be all green, and row 2 would have two black key pegs. So slot 1 is not green.',
  },
};
