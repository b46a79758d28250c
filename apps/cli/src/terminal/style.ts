import type { Color } from '@codebreaker/engine';
import { lookOf } from '@codebreaker/engine/color';
import { pinsOf, type Pin } from '@codebreaker/engine/feedback';
import { faceOf, partsOf, say, textOf, type Part, type Value } from '@codebreaker/messages';

export interface Looks {
  /** Whether pegs and marks are drawn for the eye. If not, they are letters in lines, which a program or a voice can read. */
  readonly isDrawn: boolean;
  readonly hasColor: boolean;
}

export type Style = Readonly<ReturnType<typeof createStyle>>;

const LIGHT = 231;
const DARK = 16;

export const PIN_SHAPES: Record<Pin, string> = { R: '●', W: '○', O: '·' };

/** A color's name does not show which digit it wears in the rows, as it does its initial. */
function nameWithFace(name: string, [color, another]: readonly Color[]): string {
  const isNumbered = color && !another && faceOf(color) !== color.letter;
  return isNumbered ? textOf(say('common.aside', { main: name, aside: faceOf(color) })) : name;
}

/** With neither look, every method returns plain text. */
export function createStyle({ isDrawn, hasColor }: Looks) {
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

  const peg = (color: Color) =>
    fill(color, !isDrawn ? faceOf(color) : hasColor ? ` ${faceOf(color)} ` : `(${faceOf(color)})`);
  const keyPeg = (pin: Pin) => pins[pin](isDrawn ? PIN_SHAPES[pin] + pin : pin);

  function draw(part: Part, look: (text: string) => string): string {
    if (typeof part === 'string') return look(part);
    if ('tag' in part) return part.parts.map((inner) => draw(inner, part.tag === 'bdi' ? look : bold)).join('');
    if (!isDrawn) return look('colors' in part ? nameWithFace(part.name, part.colors) : part.name);
    if ('colors' in part) return part.colors.map(peg).join('');
    const earned = pinsOf(part.correct + part.misplaced, part);
    return earned.map(keyPeg).join(' ');
  }
  const inLook = (look: (text: string) => string) => (value: Value) => {
    const parts = typeof value === 'string' ? [value] : partsOf(value, 'pins');
    return parts.map((part) => draw(part, look)).join('');
  };

  return {
    isDrawn,
    peg,
    /** A peg's letter alone, in its color. */
    smallPeg: (color: Color) => fill(color, faceOf(color)),
    /** A pin's letter, or some other text in the look of that pin. */
    pin: (pin: Pin, text: string = pin) => pins[pin](text),
    /** A pin as it stands on a board: its letter, after its shape where that is drawn. */
    keyPeg,
    /** A sentence with its pegs drawn, where pegs are drawn. So do the looks below. */
    words: inLook((text) => text),
    bold: inLook(bold),
    dim: inLook(dim),
    struck: inLook(paint('2;9')),
    accent: inLook(tint('36')),
    wrong: inLook(tint('33')),
  };
}
