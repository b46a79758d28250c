import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Prompt } from '../prompt.ts';
import { printBoard } from '../render/board.ts';
import { renderNotes } from '../render/notes.ts';
import type { Screen } from '../screen.ts';
import type { Board, BoardSetup } from './board.ts';

/** For a pipe or a screen reader: whatever changes is printed again, under all that went before. */
export function createPrintedBoard(screen: Screen, prompt: Prompt, { rules }: BoardSetup): Board {
  return {
    draft: undefined,
    ask: (question, parse, { isHidden }) =>
      isHidden ? prompt.unseen(() => prompt.ask(question, parse)) : prompt.ask(question, parse),
    confirm: (question, usual) => prompt.confirm(question, usual),
    spellOut: (passage) => screen.show(passage),
    showRows: (clues) => void (clues.length > 0 && printBoard(screen, rules, clues)),
    showNotes: (notes) => screen.print(...renderNotes(screen, rules, notes), ''),
    showTask: (...paragraphs) => screen.say(...paragraphs),
    tell: ({ lines }) => Promise.resolve(screen.show(lines)),
    think() {},
    linger: nextTurn,
    finish() {},
  };
}
