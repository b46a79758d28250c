import { colorNoun, describeFeedback, type Clue, type Rules } from '@codebreaker/engine';
import { effortOfLines, linesTo, MOST_REASONS, stateLine, study } from './argument.ts';
import { createCodeFinder, type CodeFinder } from './code-finder.ts';
import { findEvidence } from './evidence.ts';
import {
  colorsIn,
  differingSlots,
  distinctRows,
  keyPegs,
  numbersOf,
  pegsBeyond,
  rowsOf,
  shareNoColor,
  totalKeyPegs,
  type Row,
} from './row.ts';
import { amount, nameColor, nameRows, nameSlots, numberWord, sentence } from '../words/grammar.ts';

export interface Conflict {
  /** Rows that cannot all be true, counted from 1. None can be dropped. */
  conflict: number[];
  /** Every change to the feedback of one row after which some code fits. */
  fixes: { row: number; correct: number; misplaced: number }[];
  text: string;
}

/** What is wrong with the clues, or nothing if some code fits them all. */
export function findConflict(rules: Rules, clues: readonly Clue[]): Conflict | undefined {
  const findCode = createCodeFinder(rules);
  const board = rowsOf(clues);
  const rows = distinctRows(board);
  if (findCode(rows).code) return undefined;

  const choices = findEvidence(findCode, rows).map((cited) => ({ cited, why: whyNot(rules, cited) }));
  const { cited, why } = choices.find((choice) => choice.why) ?? choices[0]!;
  const verdict = `${nameRows(...cited)} cannot ${['', 'both '][cited.length - 1] ?? 'all '}be right`;
  return {
    conflict: numbersOf(cited),
    // A change to any other row would leave this conflict standing.
    fixes: cited.flatMap((row) => fixesOf(rules, findCode, board, row)),
    text: sentence(why ? `${verdict}: ${why}` : verdict),
  };
}

function fixesOf(rules: Rules, findCode: CodeFinder, board: readonly Row[], row: Row): Conflict['fixes'] {
  const others = board.filter((other) => other !== row);
  if (!findCode(others).code) return [];
  const fixes: Conflict['fixes'] = [];
  for (let correct = 0; correct <= rules.pegs; correct++) {
    for (let misplaced = 0; correct + misplaced <= rules.pegs; misplaced++) {
      if (findCode([{ ...row, correct, misplaced }, ...others]).code)
        fixes.push({ row: row.number, correct, misplaced });
    }
  }
  return fixes;
}

function whyNot(rules: Rules, rows: readonly Row[]): string | undefined {
  const [first, second] = rows as readonly [Row, ...Row[]];
  if (!second) return whyNotRow(rules, first);
  return (
    (rows.length === 2 ? whyNotPair(rules, first, second) : undefined) ?? whyNotSum(rules, rows) ?? clashOf(rules, rows)
  );
}

function whyNotRow(rules: Rules, row: Row): string {
  const { guess, correct, misplaced } = row;
  const colors = colorsIn(guess);
  const [missed, unplayed] = [rules.pegs - keyPegs(row), rules.colors.length - colors.length];
  if (colors.length === 1 && misplaced > 0) {
    return `it is all ${nameColor(rules, colors[0]!)}, so none of its pegs can be misplaced`;
  }
  if (correct === rules.pegs - 1 && misplaced === 1) {
    return `with ${amount(correct, 'peg')} in place, the last one has no other slot to belong in`;
  }
  if (!rules.repeats && missed > unplayed) {
    const least = amount(rules.pegs - unplayed, 'key peg');
    return `with ${amount(rules.colors.length, colorNoun(rules))} and no repeats, every guess earns at least ${least}`;
  }
  if (rules.repeats && unplayed === 0 && missed === rules.pegs) {
    return 'it plays every color, so it must earn a key peg';
  }
  return `no code gives that guess ${describeFeedback(row)}`;
}

function whyNotPair(rules: Rules, one: Row, other: Row): string | undefined {
  const slots = differingSlots(one.guess, other.guess);
  const traded = pegsBeyond(one.guess, other.guess).length;
  const noun = colorNoun(rules);
  const gap = (count: (row: Row) => number, what: string) =>
    `${nameRows(one)} has ${amount(count(one), what)} and ${nameRows(other)} has ${count(other) ? numberWord(count(other)) : 'none'}`;

  if (slots.length === 0) return 'they give the same guess different feedback';
  if (Math.abs(keyPegs(one) - keyPegs(other)) > traded) {
    const alike =
      traded === 0 ? `they play the same ${noun}s` : `order aside, they differ by only ${amount(traded, 'peg')}`;
    return `${alike}, yet ${gap(keyPegs, 'key peg')}`;
  }
  if (Math.abs(one.correct - other.correct) > slots.length) {
    return `they differ only in ${nameSlots(slots)}, yet ${gap(({ correct }) => correct, 'correct peg')}`;
  }
  const agreed = rules.pegs - slots.length;
  if (one.correct + other.correct > rules.pegs + agreed) {
    const alike = agreed === 0 ? 'differ in every slot' : `agree in only ${amount(agreed, 'slot')}`;
    return `they ${alike}, so they cannot hold ${amount(one.correct + other.correct, 'correct peg')} between them`;
  }
  return undefined;
}

function whyNotSum(rules: Rules, rows: readonly Row[]): string | undefined {
  const found = totalKeyPegs(rows);
  if (found <= rules.pegs || !shareNoColor(rows)) return undefined;
  const sum = `they share no ${colorNoun(rules)} and hold ${amount(found, 'key peg')} between them`;
  return `${sum}, but the code has only ${amount(rules.pegs, 'peg')}`;
}

/** Two short arguments that end in opposite claims. */
function clashOf(rules: Rules, rows: readonly Row[]): string | undefined {
  const [lines] = study(rules, rows)
    .clashes()
    .map(linesTo)
    .filter(({ length }) => length > 1 && length <= MOST_REASONS)
    .sort((one, other) => effortOfLines(one) - effortOfLines(other));
  if (!lines) return undefined;
  const clauses = lines.map((line) => stateLine(rules, line));
  return `${clauses.slice(0, -1).join('; ')}; but ${clauses.at(-1)}`;
}
