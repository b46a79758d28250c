import { InputError, parseBoard, type Rules } from '@codebreaker/engine';
import { quote, tidy } from '@codebreaker/engine/input-error';
import { inferBoard, symbolsIn } from '@codebreaker/engine/notation/infer-board';
import { ALPHABETS, RULE_RANGES, STANDARD, type SymbolKind, type Symbols } from '@codebreaker/engine/rules';
import { say } from '@codebreaker/messages';
import type { Level } from '@codebreaker/solver/coach';
import { MAX_PUZZLE_CODES } from '@codebreaker/solver/puzzle/room';

/** Where none is chosen: that of the padlock riddle that everyone knows. */
export const RIDDLE_LEVEL: Level = 2;

const SPARE_COUNT = 3;
/** Spare letters are the commonest, so that they look like those of a word. */
const SPARES: Record<SymbolKind, string> = { ...ALPHABETS, color: STANDARD, letter: 'ETAOINSRHL' };

const asCode = (symbols?: Symbols) =>
  symbols && symbols.letters.length >= RULE_RANGES.pegs.min && symbols.letters.length <= RULE_RANGES.pegs.max
    ? symbols
    : undefined;

/** An answer read letter by letter, whatever colors it may spell. */
function asLetters(text: string): Symbols | undefined {
  const letters = tidy(text);
  return /^[A-Z](?: ?[A-Z])*$/.test(letters)
    ? asCode({ kind: 'letter', letters: letters.replaceAll(' ', '') })
    : undefined;
}

/** Whether an answer such as BOB is taken for colors unless its maker says that it is letters. */
export function mayBeLetters(text: string): boolean {
  const symbols = asCode(symbolsIn(text));
  return symbols?.kind === 'color' && symbols.letters === asLetters(text)?.letters;
}

/**
 * The board that a maker's answer suggests, for one who has chosen none. It has symbols to spare, so that listing them
 * does not give the answer away, but only as many as a puzzle has room for.
 */
export function boardForAnswer(text: string, { isLetters = false, repeats = true } = {}): Rules {
  // One color's name, such as PINK, can only be meant as a word.
  const symbols = isLetters
    ? asLetters(text)
    : (asCode(symbolsIn(text)) ?? (/\s/.test(text.trim()) ? undefined : asLetters(text)));
  if (!symbols) {
    throw new InputError(say('print.notAnswer', { text: quote(text.trim()), isLetters }));
  }
  const { kind } = symbols;
  const { key, pegs, colors } = inferBoard([symbols]);
  const used = new Set(symbols.letters);
  let most: number = RULE_RANGES.colors.max;
  while (most ** pegs > MAX_PUZZLE_CODES) most--;
  if (repeats && used.size > most) throw new InputError(say('print.tooVaried', { kind, pegs, most, used: used.size }));

  const wanted = colors.length > used.size ? colors.length : used.size + SPARE_COUNT;
  const candidates = new Set([...used, ...colors.map(({ letter }) => letter), ...SPARES[kind]]);
  const letters = [...candidates].slice(0, Math.max(used.size, Math.min(wanted, most))).join('');
  return parseBoard(key, { symbols: { kind, letters: letters.replace('_', '') } });
}
