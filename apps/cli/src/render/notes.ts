import type { Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import type { Cell, RuledOut } from '@codebreaker/referee/drawing/grid';
import type { Page } from '../terminal/screen.ts';

export interface ShownNotes {
  readonly ruledOut: RuledOut;
  /** The notes that the rows do not bear out. */
  readonly doubted?: readonly Cell[];
}

/** A line for each slot, with the pegs that it may still hold. */
export function renderNotes({ style }: Page, rules: Rules, { ruledOut, doubted = [] }: ShownNotes): string[] {
  return Array.from({ length: rules.pegs }, (_, slot) => {
    const pegs = rules.colors.map((color, peg) => {
      if (!ruledOut[slot]?.includes(peg)) return style.smallPeg(color);
      const isDoubted = style.isDrawn && doubted.some((cell) => cell.slot === slot && cell.color === peg);
      return isDoubted ? style.wrong('!') : style.dim('.');
    });
    return `${style.dim(say('common.slot', { slot: slot + 1 }))}  ${pegs.join(' ')}`;
  });
}
