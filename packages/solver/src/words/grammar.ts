import type { Code, Feedback, Rules } from '@codebreaker/engine';
import { symbolWords } from '@codebreaker/engine/words/board';
import { groupDigits, listOf } from '@codebreaker/engine/words';
import { colorsIn, countOf, numbersOf, type Row } from '../deduction/row.ts';
import type { FeedbackNouns } from './vocabulary.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

export function numberWord(count: number): string {
  return NUMBERS[count] ?? groupDigits(count);
}

/** "no key pegs", "one key peg", "two key pegs". */
export function amount(count: number, noun: string): string {
  return `${numberWord(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalize(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}`;
}

export function sentence(clause: string): string {
  return `${capitalize(clause)}.`;
}

/** "row 1", "rows 1 and 2". */
export function nameRows(...rows: Row[]): string {
  return `${rows.length === 1 ? 'row' : 'rows'} ${listOf(numbersOf(rows))}`;
}

/** "slot 1", "slots 1 and 2". */
export function nameSlots(slots: readonly number[]): string {
  return `${slots.length === 1 ? 'slot' : 'slots'} ${listOf(slots.map((slot) => slot + 1))}`;
}

/** "one black key peg and two white key pegs". */
export function nameKeyPegs(nouns: FeedbackNouns, feedback: Feedback): string {
  const kinds = (['correct', 'misplaced'] as const).filter((kind) => feedback[kind] > 0);
  return kinds.length > 0 ? listOf(kinds.map((kind) => amount(feedback[kind], nouns[kind]))) : `no ${nouns.either}s`;
}

export function nameColor(rules: Rules, color: number): string {
  return symbolWords(rules, color).name;
}

export function nameColors(rules: Rules, colors: readonly number[], conjunction = 'and'): string {
  const names = colors.toSorted((one, other) => one - other).map((color) => nameColor(rules, color));
  return listOf(names, conjunction);
}

/** "no red", "one red", "two 6s". */
export function countPegs(rules: Rules, color: number, count: number): string {
  const { name, many } = symbolWords(rules, color);
  return `${numberWord(count)} ${count > 1 ? many : name}`;
}

/** "two greens and one red", or just "green and red" on a board without repeats. */
export function namePegs(rules: Rules, pegs: Code): string {
  if (!rules.repeats) return nameColors(rules, pegs);
  return listOf(colorsIn(pegs).map((color) => countPegs(rules, color, countOf(color, pegs))));
}
