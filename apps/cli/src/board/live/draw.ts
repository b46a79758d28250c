import type { Clue, Color, Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { pinsOf } from '@codebreaker/engine/feedback';
import { say, type Value } from '@codebreaker/messages';
import { spotsOn, withColorsOut, type Drawing } from '@codebreaker/referee/drawing/marks';
import { namePeg, renderBoard } from '../../render/board.ts';
import { beside, widthOf } from '../../terminal/columns.ts';
import { renderNotes, type ShownNotes } from '../../render/notes.ts';
import { explainSpots, trayOf } from '../../render/tray.ts';
import { ownWord } from '../../terminal/typed-words.ts';
import type { Page, Passage } from '../../terminal/screen.ts';
import type { Style } from '../../terminal/style.ts';
import { text } from '../../terminal/words.ts';
import { fold } from '../../terminal/wrap.ts';
import type { ShownRow } from './entry.ts';
import { fit, type Parts } from './fit.ts';

/** All that the live board shows. */
export interface BoardView {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** The row being made. */
  readonly row?: ShownRow & { readonly label: string; readonly isHidden?: boolean };
  /** The most rows that the board can come to have, if more are to come. */
  readonly limit?: number;
  readonly drawing: Drawing;
  readonly notes?: ShownNotes;
  /** What is said under the rows, the newest last. */
  readonly words: readonly Passage[];
  readonly question?: Passage;
  /** What the keys do now, the most useful first. */
  readonly keys: readonly Value[];
  /** How often the player has asked for more of a view that does not fit. */
  readonly pageTurns: number;
}

/** A board with more rows than this shows only the next few of its holes. */
const MOST_ROWS = 12;
const LEAST_ROWS = 7;
const HOLES_AHEAD = 2;

const HIDDEN: Color = { letter: '?', name: '?' };

/** The lines of a view, for a window of this height. */
export function drawBoard(view: BoardView, page: Page, height: number): string[] {
  return fit(partsOf(view, page), height, view.pageTurns);
}

/** What stays in the scrollback: the rows, and the last that was said of them. */
export function drawFinished(view: BoardView, page: Page): string[] {
  const { heading, rows, making, words, signs } = partsOf({ ...view, limit: undefined, notes: undefined }, page);
  const board = rows.length + making.length > 0 ? ['', ...heading, ...rows, ...making, ...signs, ''] : [];
  return [...board, ...words.flat()];
}

const undoubted = ({ ruledOut, doubted = [] }: ShownNotes) =>
  ruledOut.map((colors, slot) =>
    colors.filter((color) => !doubted.some((cell) => cell.slot === slot && cell.color === color)),
  );

function partsOf(view: BoardView, page: Page): Parts & { signs: string[] } {
  const { rules, clues, row, limit = 0, notes } = view;
  const { style } = page;
  const last = limit <= MOST_ROWS ? limit : Math.min(limit, Math.max(LEAST_ROWS, clues.length + 1 + HOLES_AHEAD));
  const count = Math.max(last, clues.length + 1);
  const drawing = withColorsOut(view, view.drawing, notes ? undoubted(notes) : []);
  const [heading, ...rows] = renderBoard(page, rules, clues, { drawing, rows: count });
  const tray = trayOf(page, rules, count);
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
  const pins = clues.length > 0 || row?.feedback ? explainPins(style) : [];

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
    legend: [drawLegend(page, rules, signs.length > 0 ? signs : pins)],
    signs: signs.length > 0 ? [oneLine(page, signs, joinLegend)] : [],
    words: [isBeside ? [] : grid, ...view.words.map((passage) => fold(passage(page), page.columns))]
      .map((lines) => (lines[0] === '' ? lines.slice(1) : lines))
      .filter((lines) => lines.length > 0),
    question: view.question?.(page) ?? [],
    keys: drawKeys(page, view.keys),
    keysWithMore: drawKeys(page, [style.accent(say('terminal.key.more')), ...view.keys]),
  };
}

const joinLegend = (items: readonly string[]) => `  ${items.join('  ')}`;

function explainPins(style: Style): string[] {
  return (['R', 'W', 'O'] as const).map((pin) => `${style.keyPeg(pin)} ${style.dim(say(`terminal.pin.${pin}`))}`);
}

/** The board's pegs, as large as leaves room for what the marks on the rows mean. */
function drawLegend(page: Page, { colors }: Rules, meanings: readonly string[]): string {
  const { style } = page;
  const palettes = [
    colors.map((color) => namePeg(style, color)).join('  '),
    colors.map((color) => style.peg(color)).join(''),
    colors.map((color) => style.smallPeg(color)).join(''),
  ];
  const hasRoom = (palette: string) => widthOf(joinLegend([palette, ...meanings])) <= page.columns;
  return oneLine(page, [palettes.find(hasRoom) ?? palettes.at(-1)!, ...meanings], joinLegend);
}

function drawKeys(page: Page, keys: readonly Value[]): string {
  return oneLine(page, keys.map(text), (kept) => kept.map(page.style.dim).join(page.style.dim(' · ')));
}

/** Leaves out the last of the items until the rest fit. The first stays, and so does `help`, which lists the others. */
function oneLine(page: Page, items: readonly string[], join: (items: readonly string[]) => string): string {
  const line = join(items);
  const last = items.findLastIndex((item) => item !== ownWord('help'));
  if (widthOf(line) > page.columns && last > 0) return oneLine(page, items.toSpliced(last, 1), join);
  return fold([line], page.columns)[0]!;
}
