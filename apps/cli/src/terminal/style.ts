import type { Color } from '@codebreaker/engine';
import { lookOf } from '@codebreaker/engine/color';
import type { Pin } from '@codebreaker/engine/feedback';

export interface Looks {
  /** Whether pegs and marks are drawn for the eye. If not, they are letters in lines, which a program or a voice can read. */
  readonly isDrawn: boolean;
  readonly hasColor: boolean;
}

/** With neither look, every method returns plain text. */
export interface Style extends Looks {
  /** How many columns a peg takes. */
  readonly pegWidth: number;
  peg(color: Color): string;
  /** A peg's letter alone, in its color. */
  smallPeg(color: Color): string;
  /** A pin's letter, or some other text in the look of that pin. */
  pin(pin: Pin, text?: string): string;
  /** A pin as it stands on a board: its letter, after its shape where that is drawn. */
  keyPeg(pin: Pin): string;
  readonly bold: (text: string) => string;
  readonly dim: (text: string) => string;
  readonly struck: (text: string) => string;
  readonly accent: (text: string) => string;
  readonly wrong: (text: string) => string;
}

const LIGHT = 231;
const DARK = 16;

export const PIN_SHAPES: Record<Pin, string> = { R: '●', W: '○', O: '·' };

export function createStyle({ isDrawn, hasColor }: Looks): Style {
  const paint = (codes: string) => (text: string) =>
    (isDrawn || hasColor) && text ? `\x1b[${codes}m${text}\x1b[0m` : text;
  const bold = paint('1');
  const dim = paint('2');
  const tint = (codes: string) => (hasColor ? paint(codes) : bold);
  const pins = { R: tint('1;31'), W: bold, O: dim };

  function fill(color: Color, text: string): string {
    const look = lookOf(color);
    return (look ? tint(`1;38;5;${look.pale ? DARK : LIGHT};48;5;${look.terminal}`) : bold)(text);
  }

  return {
    isDrawn,
    hasColor,
    pegWidth: isDrawn ? 3 : 1,
    peg: (color) => fill(color, !isDrawn ? color.letter : hasColor ? ` ${color.letter} ` : `(${color.letter})`),
    smallPeg: (color) => fill(color, color.letter),
    pin: (pin, text = pin) => pins[pin](text),
    keyPeg: (pin) => pins[pin](isDrawn ? PIN_SHAPES[pin] + pin : pin),
    bold,
    dim,
    struck: paint('2;9'),
    accent: tint('36'),
    wrong: tint('33'),
  };
}
