import { quote } from '../input-error.ts';
import { plural } from '../words.ts';

const LEAVE_OUT = 'To leave it out, put // before it.';
const TWO_GAMES = 'Keep only the rows of one code.';

/** Why a riddle or one of its lines is refused. `clue` is a row as it could be typed. */
export const CAUSES = {
  noRows: (clue: string) =>
    `There are no rows here. A row is a line with a guess and then its feedback, such as ${clue}.`,
  noFeedback: (clue: string) => `A guess is not a clue without its feedback. Add that, as in ${clue}.`,
  noGuess: (clue: string) =>
    `It is feedback with no guess of its own. Write each row on one line, such as ${clue}. ${LEAVE_OUT}`,
  foreignRow: (clue: string) =>
    `Only English is read. Type the row with its counts, first correct and then misplaced, such as ${clue}.`,
  foreignRemark: `Only English is read, and this line may matter. ${LEAVE_OUT}`,
  unknownMarks: (text: string, clue: string) =>
    `${quote(text)} is not feedback in any known marks. Add a key, such as "X = right place, Y = wrong place", or type the row with its counts, such as ${clue}.`,
  aboutCode: `It may say something about the code, and only guesses with their feedback can be used. ${LEAVE_OUT}`,
  aboutFeedback: `It may say what the feedback means. A key is read in the form "X = right place, Y = wrong place". ${LEAVE_OUT}`,
  mayBeRow: (clue: string) =>
    `It names a code. If it is a row, write it as a guess and then its feedback, such as ${clue}. ${LEAVE_OUT}`,
  unknownColumns: `It may name the columns. Call them Guess, Correct and Misplaced, in the table's own order. ${LEAVE_OUT}`,
  otherColumns: (line: number) => `It names other columns than line ${line} does. ${TWO_GAMES}`,
  unclearKey: (term: string) =>
    `It leaves open whether ${quote(term)} is a peg in the right place or in the wrong place.`,
  unkeyedMark: (mark: string) => `The riddle's key does not say what ${quote(mark)} means.`,
  emptyColumn: (names: string) => `The header asks for a number in each of its columns, ${names}.`,
  unusedKey: `It may be a key to marks that no row has, or say something about the code. ${LEAVE_OUT}`,
  newGame: `It seems to begin another game. ${TWO_GAMES}`,
  otherPlayer: (line: number) =>
    `It is labeled differently from line ${line}, and may be of another game. ${TWO_GAMES}`,
  sameNumber: (line: number) => `It is numbered like line ${line}, and may be of another game. ${TWO_GAMES}`,
  wrongAnswer: (code: string, line: number) =>
    `It gives ${code} as the code, which does not fit line ${line}. ${LEAVE_OUT}`,
  otherLength: (said: number, found: number) =>
    `It says that a code has ${plural(said, 'peg')}, and the guesses have ${found}. ${LEAVE_OUT}`,
  repeatedInGuess: `It forbids repeats, but a guess has one, which a board without repeats does not allow. ${LEAVE_OUT}`,
  otherSymbols: `It lists symbols, and the guesses have others. ${LEAVE_OUT}`,
  unnamedSymbols: (count: number) =>
    `It speaks of ${count} symbols without naming them. List them, as in "Digits 1-6" or "Colors: red, green, blue". ${LEAVE_OUT}`,
  unclearLength: (one: number, other: number) =>
    `The guesses could have ${one} or ${other} pegs. Write each row as a guess, a colon and its feedback, with no number before it, or choose the board.`,
  twoPins: (line: number) =>
    `Its pins are of another color than those of line ${line}, and the riddle does not say what each means. Add a key, such as "red = right place, black = wrong place".`,
  oneCount: (clue: string) =>
    `Each row has only one count, which does not say how many pegs are misplaced. Give both counts, as in ${clue}.`,
} as const;
