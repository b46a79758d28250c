import type { Feedback, Rules } from '@codebreaker/engine';
import { symbolWords } from '@codebreaker/engine/words/board';
import { colorNoun } from '@codebreaker/engine/rules';
import { listOf } from '@codebreaker/engine/words';
import type { Cell } from '../../deduction/notes.ts';
import { colorsIn, countOf, type Row } from '../../deduction/row.ts';
import { amount, nameSlots, numberWord } from '../grammar.ts';
import type { FeedbackNouns } from '../vocabulary.ts';

/** The board, and what the app calls its key pegs. */
export interface Voice {
  readonly rules: Rules;
  readonly nouns: FeedbackNouns;
}

/** "green in slot 2, and red in slots 1 and 4", or "a 6 in slot 2" where a bare symbol would be hard to read. */
export function namePlaced(rules: Rules, pegs: readonly Cell[]): string {
  const colors = colorsIn(pegs.map(({ color }) => color));
  const names = colors.map((color) => {
    const slots = pegs.filter((peg) => peg.color === color).map(({ slot }) => slot);
    const { name, one, many } = symbolWords(rules, color);
    return `${colorNoun(rules) === 'color' ? name : slots.length > 1 ? many : one} in ${nameSlots(slots.sort())}`;
  });
  const hasInnerList = colors.length > 1 && colors.length < pegs.length;
  return hasInnerList ? `${names.slice(0, -1).join(', ')}, and ${names.at(-1)}` : listOf(names);
}

/** Pegs of a row, after those in `had`: "its green", "its two reds", "one of its reds", "its other red". */
export function nameInRow(rules: Rules, row: Row, pegs: readonly number[], had: readonly number[] = []): string {
  const names = colorsIn(pegs).map((color) => {
    const { name, many } = symbolWords(rules, color);
    const [count, all] = [countOf(color, pegs), countOf(color, row.guess)];
    const rest = all - countOf(color, had);
    if (count === all) return count === 1 ? `its ${name}` : `its ${numberWord(count)} ${many}`;
    if (count === rest) return count === 1 ? `its other ${name}` : `its other ${numberWord(count)} ${many}`;
    return `${numberWord(count)} ${rest < all ? 'more ' : ''}of its ${many}`;
  });
  return listOf(names);
}

/** "one black key peg and two white key pegs". */
export function nameKeyPegs(nouns: FeedbackNouns, feedback: Feedback): string {
  const kinds = (['correct', 'misplaced'] as const).filter((kind) => feedback[kind] > 0);
  return kinds.length > 0 ? listOf(kinds.map((kind) => amount(feedback[kind], nouns[kind]))) : `no ${nouns.either}s`;
}
