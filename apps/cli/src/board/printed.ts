import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Clue } from '@codebreaker/engine';
import type { Prompt } from '../terminal/prompt.ts';
import { renderBoard } from '../render/board.ts';
import { renderNotes } from '../render/notes.ts';
import type { Screen } from '../terminal/screen.ts';
import type { Board, BoardSetup } from './board.ts';

/** For a pipe or a screen reader: whatever changes is printed again, under all that went before. */
export function createPrintedBoard(screen: Screen, prompt: Prompt, { rules }: BoardSetup): Board {
  let drawn: { clues: readonly Clue[]; lines: string[] } = { clues: [], lines: [] };

  /** A long game prints its rows hundreds of times, so each is drawn once while the heading keeps its place. */
  function showRows(clues: readonly Clue[]): void {
    if (clues.length === 0) return;
    const [heading, ...added] = renderBoard(screen, rules, clues, { from: drawn.clues.length });
    const goesOn = heading === drawn.lines[0] && drawn.clues.every((clue, row) => clue === clues[row]);
    drawn = { clues: [...clues], lines: goesOn ? [...drawn.lines, ...added] : renderBoard(screen, rules, clues) };
    screen.print('', ...drawn.lines, '');
  }

  return {
    isLive: false,
    ask: (question, parse, { isHidden }) =>
      isHidden ? prompt.unseen(() => prompt.ask(question, parse)) : prompt.ask(question, parse),
    confirm: prompt.confirm,
    spellOut: screen.say,
    showRows,
    showNotes: (notes) => screen.print(...renderNotes(screen, rules, notes), ''),
    showTask: screen.say,
    tell: ({ lines }) => Promise.resolve(screen.show(lines)),
    think() {},
    linger: nextTurn,
    finish() {},
  };
}
