import { colorNoun, listOf, symbolWords, type Phrase, type Rules } from '@codebreaker/engine';
import { spreadOf } from '../codes/partition.ts';
import { colorsIn, countOf, keyPegs, pegsBeyond } from '../deduction/row.ts';
import { fitsAll, strongestRow, untriedIn, type Turn } from '../grading/turn.ts';
import { feedbackCount, pack } from '../kernel/packed.ts';
import { amount, nameRows, nameSlots, numberWord } from './grammar.ts';
import { feedbackNouns, type WordOptions } from './vocabulary.ts';

// Says what a good guess does, in terms that a player can see on the board and use again.

/** Why to play the guess. */
export function whyPlay(turn: Turn, options?: WordOptions): Phrase {
  const { position, rows, left, guess } = turn;
  const size = position.codes.length;
  if (size === 1) return [guess, ' must be the secret.'];
  if (left === 1) return [guess, ' fits every row. This is your last guess, so it has to be one that could win.'];
  if (size === 2) return [guess, ' could win, and if it does not, only one code is left.'];

  const canWin = fitsAll(rows, guess);
  const marks = `${feedbackNouns(options).either}s`;
  if (separates(turn)) {
    return canWin
      ? [
          guess,
          ` could win. If not, each of the other ${numberWord(size - 1)} codes gives it different ${marks}, so you will know which it is.`,
        ]
      : [
          guess,
          ` cannot win, but each of the ${numberWord(size)} codes gives it different ${marks}, so you will know which it is.`,
        ];
  }
  if (rows.length === 0) return [guess, ` ${recipeOf(turn)}.`];
  const standing = canWin
    ? 'fits every row, so it could win'
    : 'cannot win, but it is a better question than the codes that could';
  return [guess, ` ${standing}. It ${recipeOf(turn)}.`];
}

/** What the guess would have done, said once the game is over and the code is known. */
export function whyBetter(turn: Turn, options?: WordOptions): Phrase {
  const size = turn.position.codes.length;
  if (size === 1) return [turn.guess, ' was the only code that fit.'];
  if (size === 2 || turn.left === 1) return [turn.guess, ` was one of the ${numberWord(size)} codes that fit.`];
  if (!separates(turn)) return [turn.guess, ` ${recipeOf(turn)}.`];
  const marks = `${feedbackNouns(options).either}s`;
  return [turn.guess, ` gets different ${marks} from each of the ${numberWord(size)} codes that fit.`];
}

/** Whether the guess gets different feedback from every code. */
function separates({ position: { rules, codes }, guess }: Turn): boolean {
  if (codes.length > feedbackCount(rules.pegs)) return false;
  return spreadOf(rules.pegs, codes, pack(rules, guess)).sizes.every((size) => size === 1);
}

/** How to make the guess from the strongest row: "starts from row 2, keeps slot 1, and moves blue". */
function recipeOf({ position: { rules }, rows, guess }: Turn): string {
  const row = strongestRow(rows);
  const untried = untriedIn(rows, guess);
  if (!row || keyPegs(row) === 0) {
    const doubled = colorsIn(guess).filter((color) => countOf(color, guess) > 1);
    const breadth = amount(untried.length, `${row ? 'new ' : ''}${colorNoun(rules)}`);
    const repeats = `, and repeats ${nameSymbols(rules, doubled)}, as a code may`;
    return `tests ${breadth}${untried.length > 1 ? ' at once' : ''}${doubled.length > 0 ? repeats : ''}`;
  }

  const kept = [...guess.keys()].filter((slot) => guess[slot] === row.guess[slot]);
  const added = pegsBeyond(guess, row.guess);
  const moved = pegsBeyond(
    guess.filter((_, slot) => !kept.includes(slot)),
    added,
  );
  const [more, others] = [true, false].map((isThere) =>
    colorsIn(added).filter((color) => !untried.includes(color) && row.guess.includes(color) === isThere),
  );
  const changes = [
    kept.length > 0 && `keeps ${nameSlots(kept)}`,
    moved.length > 0 && `moves ${nameSymbols(rules, colorsIn(moved))}`,
    more!.length > 0 && `adds another ${listOf(more!.map((color) => symbolWords(rules, color).name))}`,
    others!.length > 0 && `brings in ${nameSymbols(rules, others!)}`,
    untried.length > 0 && `tries ${nameSymbols(rules, untried)} for the first time`,
  ].filter((change) => change !== false);
  if (kept.length + moved.length === 0) return listOf(changes);
  return `starts from ${nameRows(row)}, ${changes
    .slice(0, -1)
    .map((change) => `${change}, `)
    .join('')}and ${changes.at(-1)}`;
}

/** "green and red", or "the 3 and the 5": among slots and counts, a bare digit would be taken for a number. */
export function nameSymbols(rules: Rules, colors: readonly number[], conjunction = 'and'): string {
  const article = colorNoun(rules) === 'color' ? '' : 'the ';
  const names = colors.toSorted((a, b) => a - b).map((color) => article + symbolWords(rules, color).name);
  return listOf(names, conjunction);
}
