import type { Clue, Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { pinsOf } from '@codebreaker/engine/feedback';
import type { Step } from '@codebreaker/solver';
import type { Mark } from '@codebreaker/solver/deduction/marks';
import type { Style } from './style.ts';

/** The rows that steps are about. */
export interface Position {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
}

/** A sign follows its peg, since not every terminal can dim or strike one. */
const SIGNS: Record<Mark['is'], readonly [sign: string, meaning: string]> = {
  correct: ['!', 'in place'],
  earns: ['+', 'in the code'],
  'not-here': ['-', 'not in that slot'],
  out: ['x', 'out'],
  look: ['?', 'counted or compared'],
};

/** The marks on the rows that the step reads. Without color there are none, as the reader may be a program or a voice. */
function marksDrawn(style: Style, { rows = [], marks, steps = [] }: Step): Mark[] {
  const own = style.isColored ? marks.filter(({ row }) => rows.includes(row)) : [];
  return [...own, ...steps.flatMap((inner) => marksDrawn(style, inner))];
}

export function renderMarkedRows(style: Style, { rules, clues }: Position, step: Step): string[] {
  const marks = marksDrawn(style, step);
  const rows = [...new Set(marks.map(({ row }) => row))];
  return rows.map((row) => {
    const clue = clues[row - 1]!;
    const pegs = clue.guess.map((peg, slot) => {
      const is = marks.find((mark) => mark.row === row && mark.slot === slot + 1)?.is;
      const color = colorOf(rules, peg);
      return (is === 'out' ? style.struck(` ${color.letter} `) : style.peg(color)) + (is ? SIGNS[is][0] : ' ');
    });
    const pins = pinsOf(rules.pegs, clue).map((pin) => style.pin(pin));
    const name = `Row ${String(row).padEnd(String(rows.at(-1)).length)}`;
    return `${style.dim(name)} ${pegs.join(' ')}  ${pins.join(' ')}`;
  });
}

/** What the signs that the steps use mean. */
export function renderSigns(style: Style, steps: readonly Step[]): string[] {
  const used = new Set<string>(steps.flatMap((step) => marksDrawn(style, step)).map(({ is }) => is));
  const meanings = Object.entries(SIGNS).flatMap(([is, entry]) => (used.has(is) ? entry.join(' ') : []));
  return meanings.length > 0 ? [style.dim(`After a peg: ${meanings.join(', ')}.`)] : [];
}
