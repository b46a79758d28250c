import { formatCode, type Code, type Feedback, type Rules } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { labelColor, listSymbols } from '@codebreaker/engine/words/board';
import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { symbolKind, hasBlanks } from '@codebreaker/engine/rules';
import { list, say, sentences, type Sentence, type Value } from '@codebreaker/messages';

// A puzzle in words. `parseRiddle` must read all of it back, to the same symbols and rows.

const spell = (count: number) => say('print.number', { count });

/** "Two digits are right, but in the wrong places." */
export function wordFeedback(rules: Rules, { correct, misplaced }: Feedback): Sentence {
  const count = correct + misplaced;
  if (count === 0) return say('print.clue.none');
  const right = say('print.clue.right', { count, kind: symbolKind(rules) });
  if (misplaced === 0) return say('print.clue.placed', { right, count });
  if (correct === 0) return say('print.clue.misplaced', { right, count });
  return say('print.clue.both', { right, placed: spell(correct), moved: spell(misplaced), correct, misplaced });
}

/** "0472", "Red Blue Green", "O N E" or "_ 4 _". Without their gaps, the last two would be a word, and a 4 with emphasis. */
export function wordCode(rules: Rules, code: Code): Value {
  if (symbolKind(rules) === 'color') return list('spaces', pegsOf(rules, code).colors.map(labelColor));
  const letters = formatCode(rules, code);
  return /[A-Z]|^_.*\d.*_$/.test(letters) ? [...letters].join(' ') : letters;
}

/** All that a reader must know of the board, a line at a time. `symbols` may name them otherwise than a riddle does. */
export function wordBoard({ rules, clues }: PuzzleRows, symbols = listSymbols(rules, 'comma')): Sentence[] {
  const { pegs, repeats } = rules;
  const kind = symbolKind(rules);
  const hasRepeat = clues.some(({ guess }) => new Set(guess).size < guess.length);
  return [
    sentences(
      say('print.board.length', { pegs, kind }),
      repeats ? say('common.mayRepeat', { kind }) : say('common.noneRepeats', { kind }),
    ),
    say('print.board.symbols', { kind, symbols, blanks: hasBlanks(rules) }),
    ...(hasRepeat ? [say('print.board.repeated', { kind })] : []),
  ];
}

export function wordRiddle(puzzle: PuzzleRows): Sentence {
  const { rules, clues } = puzzle;
  const rows = clues.map((clue, at) =>
    say('print.riddle.row', { row: at + 1, guess: wordCode(rules, clue.guess), clue: wordFeedback(rules, clue) }),
  );
  return list('lines', [say('print.riddle.title'), ...wordBoard(puzzle), sentences(), ...rows]);
}
