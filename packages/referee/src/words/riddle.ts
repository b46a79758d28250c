import { formatCode, type Code, type Feedback, type Rules } from '@codebreaker/engine';
import { listSymbols } from '@codebreaker/engine/words/board';
import { colorOf } from '@codebreaker/engine/code';
import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { colorNoun, hasBlanks } from '@codebreaker/engine/rules';

// A puzzle in words. `parseRiddle` must read all of it back, to the same symbols and rows.

export const RIDDLE_TITLE = 'Can you crack the code?';

const NUMBERS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven'];

const capital = (text: string) => text[0]!.toUpperCase() + text.slice(1);

/** "Two digits are right, but in the wrong places." */
export function wordFeedback(rules: Rules, { correct, misplaced }: Feedback): string {
  const noun = colorNoun(rules);
  const right = correct + misplaced;
  const all = capital(NUMBERS[right]!);
  const placed = NUMBERS[correct]!;
  const moved = NUMBERS[misplaced]!;
  if (right === 0) return 'Nothing is right.';
  if (right === 1) {
    return correct === 1
      ? `One ${noun} is right, and in the right place.`
      : `One ${noun} is right, but in the wrong place.`;
  }
  if (misplaced === 0) return `${all} ${noun}s are right, and in the right places.`;
  if (correct === 0) return `${all} ${noun}s are right, but in the wrong places.`;
  const places = (count: number) => (count === 1 ? 'place' : 'places');
  return `${all} ${noun}s are right: ${placed} in the right ${places(correct)}, and ${moved} in the wrong ${places(misplaced)}.`;
}

/** "0472", "Red Blue Green", "O N E" or "_ 4 _". Without their gaps, the last two would be a word, and a 4 with emphasis. */
export function wordCode(rules: Rules, code: Code): string {
  if (colorNoun(rules) === 'color') return code.map((peg) => colorOf(rules, peg).name).join(' ');
  const letters = formatCode(rules, code);
  return /[A-Z]|^_.*\d.*_$/.test(letters) ? [...letters].join(' ') : letters;
}

/** All that a reader must know of the board, a line at a time. */
export function wordBoard({ rules, clues }: PuzzleRows): string[] {
  const noun = colorNoun(rules);
  const symbols = listSymbols(rules).replace(`${noun}s `, '');
  const hasRepeat = clues.some(({ guess }) => new Set(guess).size < guess.length);
  return [
    `The code has ${rules.pegs} ${noun}s. ${rules.repeats ? `${capital(noun)}s may repeat.` : `No ${noun} is repeated.`}`,
    `Possible ${noun}s: ${symbols}${hasBlanks(rules) ? ', and blank' : ''}.`,
    ...(hasRepeat ? [`When a clue repeats a ${noun}, it is right only as often as the code has it.`] : []),
  ];
}

export function wordRiddle(puzzle: PuzzleRows): string {
  const { rules, clues } = puzzle;
  const rows = clues.map((clue, at) => `${at + 1}. ${wordCode(rules, clue.guess)} - ${wordFeedback(rules, clue)}`);
  return [RIDDLE_TITLE, ...wordBoard(puzzle), '', ...rows].join('\n');
}

/** For a riddle of level `found`, which was made in place of one of level `asked`. */
export function describeNearest(asked: number, found: number): string {
  return `No riddle of level ${asked} was found for that answer on this board. The nearest is level ${found}.`;
}
