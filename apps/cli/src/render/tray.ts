import type { Color, Rules } from '@codebreaker/engine';
import type { Pin } from '@codebreaker/engine/feedback';
import { symbolKind } from '@codebreaker/engine/rules';
import { faceOf, say } from '@codebreaker/messages';
import type { Spot } from '@codebreaker/referee/drawing/marks';
import type { Tally } from '@codebreaker/solver/bets';
import { padEnd, padStart, widthOf } from '../terminal/columns.ts';
import type { Page } from '../terminal/screen.ts';
import { PIN_SHAPES, type Style } from '../terminal/style.ts';
import { t } from '../terminal/words.ts';

/** One line of a drawn board. */
export interface TrayRow {
  readonly label: string;
  /** Null is an empty hole. */
  readonly pegs: readonly (Color | null)[];
  readonly pins?: readonly Pin[];
  readonly spots?: readonly Spot[];
  readonly tally?: Tally;
  /** The slot that is chosen. */
  readonly slot?: number;
  readonly isLit?: boolean;
}

interface Tray {
  readonly heading: string;
  draw(row: TrayRow): string;
}

const GUTTER = 3;

/** The roomiest first. Each peg is followed by a column for its sign, and by a `gap` that shows whose sign that is. */
const LAYOUTS = [
  { pegWidth: 3, gap: ' ', hasShapes: true },
  { pegWidth: 3, gap: '', hasShapes: true },
  { pegWidth: 3, gap: '', hasShapes: false },
  { pegWidth: 1, gap: '', hasShapes: false },
] as const;

/** No mark relies on color, or on a terminal being able to dim or strike a letter. */
const SIGNS = { R: PIN_SHAPES.R, W: PIN_SHAPES.W, either: '+', 'not-here': '×', look: '?' } as const;

const signOf = ({ pin, mark }: Spot = {}) => pin ?? (mark === 'not-here' || mark === 'look' ? mark : undefined);

function drawSign(style: Style, sign: keyof typeof SIGNS): string {
  return sign === 'R' || sign === 'W' ? style.pin(sign, SIGNS[sign]) : style.accent(SIGNS[sign]);
}

/** What the marks on these pegs mean. */
export function explainSpots(style: Style, spots: readonly Spot[]): string[] {
  const signs = (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).filter((sign) => spots.map(signOf).includes(sign));
  const meanings = signs.map((sign) => `${drawSign(style, sign)} ${style.dim(say(`terminal.sign.${sign}`))}`);
  if (spots.some(({ mark }) => mark === 'out'))
    meanings.push(`${style.struck('-X-')} ${style.dim(say('terminal.sign.out'))}`);
  if (spots.some(({ triedPin }) => triedPin))
    meanings.push(`${style.accent('r w')} ${style.dim(say('terminal.sign.tried'))}`);
  return meanings;
}

/** Whether the row agrees with the guess being built or objects to it, or else how many pins are still to explain. */
function drawTally(style: Style, { verdict, missing }: Tally): string {
  if (verdict === 'open') return style.accent(`${missing.correct + missing.misplaced}?`);
  return verdict === 'agrees' ? style.accent('✓') : style.wrong('✗');
}

/** A tray with room for the number of its last row. */
export function trayOf(page: Page, rules: Rules, rows: number): Tray {
  const overPegs = t('common.kind', { kind: symbolKind(rules) });
  return (page.style.isDrawn ? drawnTray : letteredTray)(page, rules, Math.max(2, String(rows).length), overPegs);
}

/** A row reads ` 2  R B Y   R W O`. */
function letteredTray({ style }: Page, rules: Rules, labelWidth: number, overPegs: string): Tray {
  const pegsWidth = 2 * rules.pegs - 1;
  const width = Math.max(pegsWidth + GUTTER, widthOf(overPegs) + 2);
  return {
    heading: `${' '.repeat(labelWidth)}  ${style.dim(padEnd(overPegs, width) + t('terminal.pins'))}`,
    draw: ({ label, pegs, pins = [] }) =>
      `${style.dim(padStart(label, labelWidth))}  ${pegs.map((color) => style.peg(color!)).join(' ')}` +
      `${' '.repeat(width - pegsWidth)}${pins.map((pin) => style.pin(pin)).join(' ')}`,
  };
}

function drawnTray({ style, columns }: Page, { pegs }: Rules, labelWidth: number, overPegs: string): Tray {
  const pegsWidth = ({ pegWidth, gap }: (typeof LAYOUTS)[number]) => pegs * (pegWidth + 1 + gap.length);
  const layout =
    LAYOUTS.find((one) => labelWidth + pegsWidth(one) + 2 + pegs * (one.hasShapes ? 3 : 1) <= columns) ?? LAYOUTS[3];
  const { pegWidth, gap, hasShapes } = layout;
  const pad = (text: string, side = ' ') => (pegWidth > 1 ? side + text + side : text);

  function drawPeg(color: Color | null, { mark, side }: Spot = {}): string {
    if (!color) return style.dim(pad('·'));
    if (mark === 'out') return style.struck(pad(faceOf(color), '-'));
    if (side === 'alike') return style.dim(pad(faceOf(color)));
    return pegWidth > 1 ? style.peg(color) : style.smallPeg(color);
  }

  function drawBefore({ slot, isLit }: TrayRow, at: number): string {
    return slot === at ? style.accent('[') : isLit && at === 0 ? style.accent('›') : ' ';
  }

  function drawAfter(row: TrayRow, at: number): string {
    const spot = row.spots?.[at];
    const sign = signOf(spot);
    if (row.slot === at) return style.accent(']');
    // What is only tried is a small letter, and never the shape of a pin.
    if (spot?.triedPin) return (spot.isBlamed ? style.wrong : style.accent)(spot.triedPin.toLowerCase());
    if (sign) return drawSign(style, sign);
    if (spot?.mark === 'out' && pegWidth === 1) return style.dim('-');
    return gap ? ' ' : drawBefore(row, at + 1);
  }

  const room = pegsWidth(layout) + (hasShapes ? 2 : 1);
  return {
    heading: style.dim(' '.repeat(labelWidth + 1) + padEnd(overPegs.slice(0, room - 1), room) + t('terminal.pins')),

    draw(row) {
      const label = (row.isLit ? style.accent : style.dim)(padStart(row.label, labelWidth));
      const holes = row.pegs.map(
        (color, at) => drawPeg(color, row.spots?.[at]) + drawAfter(row, at) + (gap && drawBefore(row, at + 1)),
      );
      const pins = (row.pins ?? []).map((pin) => (hasShapes ? ` ${style.keyPeg(pin)}` : style.pin(pin)));
      const tally = row.tally ? ` ${drawTally(style, row.tally)}` : '';
      return `${label}${drawBefore(row, 0)}${holes.join('')}${style.dim('│')}${pins.join('')}${tally}`;
    },
  };
}
