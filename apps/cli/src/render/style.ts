import type { Color } from '@codebreaker/engine';
import { lookOf } from '@codebreaker/engine/color';
import type { Pin } from '@codebreaker/engine/feedback';

/** Every method returns plain text where there is to be no color. */
export interface Style {
  readonly isColored: boolean;
  /** How many columns a peg takes. */
  readonly pegWidth: number;
  peg(color: Color): string;
  pin(pin: Pin): string;
  readonly bold: (text: string) => string;
  readonly dim: (text: string) => string;
  readonly struck: (text: string) => string;
  readonly accent: (text: string) => string;
}

const [LIGHT, DARK] = [231, 16];

const PINS: Record<Pin, string> = { R: '1;31', W: '1', O: '2' };

export function createStyle(colored: boolean): Style {
  const paint = (codes: string, text: string) => (colored ? `\x1b[${codes}m${text}\x1b[0m` : text);
  return {
    isColored: colored,
    pegWidth: colored ? 3 : 1,
    peg(color) {
      if (!colored) return color.letter;
      const look = lookOf(color);
      return paint(look ? `1;38;5;${look.pale ? DARK : LIGHT};48;5;${look.terminal}` : '1', ` ${color.letter} `);
    },
    pin: (pin) => paint(PINS[pin], pin),
    bold: (text) => paint('1', text),
    dim: (text) => paint('2', text),
    struck: (text) => paint('2;9', text),
    accent: (text) => paint('36', text),
  };
}
