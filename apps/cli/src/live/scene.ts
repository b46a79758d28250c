import type { Clue, Color, Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { pinsOf } from '@codebreaker/engine/feedback';
import { spotsOn, withColorsOut, type Drawing } from '@codebreaker/referee/drawing/marks';
import { renderBoard, renderItems, renderPalette, trayFor } from '../render/board.ts';
import { beside, widthOf } from '../terminal/columns.ts';
import { renderNotes, type ShownNotes } from '../render/notes.ts';
import { explainSpots } from '../render/tray.ts';
import type { Page, Passage } from '../terminal/screen.ts';
import { KEYS } from '../words/live.ts';
import type { Making } from './entry.ts';
import { fit, type Parts } from './fit.ts';

/** All that the live board shows. */
export interface Scene {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** The row being made. */
  readonly row?: Making & { readonly label: string; readonly isHidden?: boolean };
  /** The most rows that the board can come to have, if more are to come. */
  readonly limit?: number;
  readonly drawing: Drawing;
  readonly notes?: ShownNotes;
  /** What is said under the rows, the newest last. */
  readonly words: readonly Passage[];
  readonly question?: Passage;
  /** What the keys do now. */
  readonly keys: string;
  /** How often the player has asked for more of a scene that does not fit. */
  readonly turns: number;
}

/** A board with more rows than this shows only the next few of its holes. */
const MOST_ROWS = 12;
const [LEAST_ROWS, HOLES_AHEAD] = [7, 2];

const HIDDEN: Color = { letter: '?', name: 'Hidden' };

/** The lines of a scene, for a window of this height. */
export function drawScene(scene: Scene, page: Page, height: number): string[] {
  return fit(partsOf(scene, page), height, scene.turns);
}

/** What stays in the scrollback: the rows, and the last that was said of them. */
export function drawFinished(scene: Scene, page: Page): string[] {
  const { heading, rows, making, signs, words } = partsOf({ ...scene, limit: undefined, notes: undefined }, page);
  const board = rows.length + making.length > 0 ? ['', ...heading, ...rows, ...making, ...signs, ''] : [];
  return [...board, ...words.flat()];
}

const undoubted = ({ ruledOut, doubted = [] }: ShownNotes) =>
  ruledOut.map((colors, slot) =>
    colors.filter((color) => !doubted.some((cell) => cell.slot === slot && cell.color === color)),
  );

function partsOf(scene: Scene, page: Page): Parts {
  const { rules, clues, row, limit = 0, notes } = scene;
  const { style } = page;
  const last = limit <= MOST_ROWS ? limit : Math.min(limit, Math.max(LEAST_ROWS, clues.length + 1 + HOLES_AHEAD));
  const count = Math.max(last, clues.length + 1);
  const drawing = withColorsOut(scene, scene.drawing, notes ? undoubted(notes) : []);
  const [heading, ...rows] = renderBoard(page, rules, clues, { drawing, rows: count });
  const tray = trayFor(page, rules, count);
  const empty = Array<null>(rules.pegs).fill(null);
  const holes = Array.from({ length: count - clues.length - 1 }, (_, at) =>
    tray.draw({ label: String(clues.length + 2 + at), pegs: empty }),
  );
  const making = row && {
    ...row,
    isLit: true,
    pegs: row.pegs.map((peg) => (peg === null ? null : row.isHidden ? HIDDEN : colorOf(rules, peg))),
    pins: row.feedback && pinsOf(rules.pegs, row.feedback),
  };
  const spots = clues.flatMap((clue, index) => spotsOn(clue, index + 1, drawing));
  const signs = explainSpots(style, spots);
  const pinKey = [`${style.keyPeg('R')} correct`, `${style.keyPeg('W')} misplaced`, `${style.keyPeg('O')} no pin`];

  const grid = notes ? renderNotes(page, rules, notes) : [];
  const column = widthOf(tray.draw({ label: '', pegs: empty, pins: empty.map(() => 'O') })) + (drawing.tried ? 7 : 4);
  const isBeside = grid.every((line) => column + widthOf(line) <= page.columns);
  return {
    heading: [heading!],
    rows,
    marked: drawing.marked ?? [],
    making: making ? [tray.draw(making)] : [],
    holes,
    addSide: (board) => (isBeside ? beside(board, grid, column) : board),
    sideHeight: isBeside ? grid.length : 0,
    palette: renderPalette(page, rules),
    pinKey: renderItems(page, pinKey, '  '),
    signs: renderItems(page, signs, '  '),
    words: [isBeside ? [] : grid, ...scene.words.map((passage) => page.fold(...passage(page)))]
      .map((lines) => (lines[0] === '' ? lines.slice(1) : lines))
      .filter((lines) => lines.length > 0),
    question: scene.question?.(page) ?? [],
    keys: scene.keys ? page.wrap(style.dim(scene.keys)) : [],
    more: style.accent(KEYS.more),
  };
}
