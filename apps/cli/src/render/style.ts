import type { Color, Pin } from '@codebreaker/engine';

/** Every method returns plain text where there is to be no color. */
export interface Style {
  /** How many columns a peg takes. */
  readonly pegWidth: number;
  peg(letter: Color['letter']): string;
  pin(pin: Pin): string;
  readonly bold: (text: string) => string;
  readonly dim: (text: string) => string;
  readonly accent: (text: string) => string;
}

const [LIGHT, DARK] = [231, 16];

/** Background and ink in the 256-color table: the 16 named colors have no brown or orange, and vary with the theme. */
const PEGS: Record<string, readonly [number, number]> = {
  G: [28, LIGHT],
  B: [26, LIGHT],
  R: [160, LIGHT],
  Y: [220, DARK],
  N: [94, LIGHT],
  O: [208, DARK],
  P: [92, LIGHT],
  W: [254, DARK],
  C: [44, DARK],
  K: [236, LIGHT],
};
const DIGIT = [60, LIGHT] as const;

const PINS: Record<Pin, string> = { R: '1;31', W: '1', O: '2' };

export function createStyle(colored: boolean): Style {
  const paint = (codes: string, text: string) => (colored ? `\x1b[${codes}m${text}\x1b[0m` : text);
  return {
    pegWidth: colored ? 3 : 1,
    peg(letter) {
      const [background, ink] = PEGS[letter] ?? DIGIT;
      return colored ? paint(`1;38;5;${ink};48;5;${background}`, ` ${letter} `) : letter;
    },
    pin: (pin) => paint(PINS[pin], pin),
    bold: (text) => paint('1', text),
    dim: (text) => paint('2', text),
    accent: (text) => paint('36', text),
  };
}
