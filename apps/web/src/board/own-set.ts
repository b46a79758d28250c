import { parseBoard, type Color, type Rules } from '@codebreaker/engine';
import { COLORS } from '@codebreaker/engine/color';
import { symbolKind, hasBlanks, hasLimit, type SymbolKind } from '@codebreaker/engine/rules';

/** A board as the "Match my set" form has it, which need not be a possible one yet. */
export interface OwnSet {
  readonly pegs: number;
  readonly kind: SymbolKind;
  readonly letters: string;
  readonly blanks: boolean;
  readonly repeats: boolean;
  /** As typed, and empty for none. */
  readonly limit: string;
}

const plain = (letters: string) => [...letters].map((letter) => ({ letter, name: letter }));

export const CHOICES: Record<SymbolKind, readonly Color[]> = {
  color: COLORS,
  digit: plain('0123456789'),
  letter: plain('ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
};

export function setOf(rules: Rules): OwnSet {
  const blanks = hasBlanks(rules);
  const letters = lettersOf(blanks ? rules.colors.slice(0, -1) : rules.colors);
  return {
    pegs: rules.pegs,
    kind: symbolKind(rules),
    letters,
    blanks,
    repeats: rules.repeats,
    limit: hasLimit(rules) ? String(rules.limit) : '',
  };
}

/** So many symbols: those already chosen as far as they go, and then the standard colors, digits from 1 or letters from A. */
export function withCount(kind: SymbolKind, chosen: string, count: number): string {
  const usual = { color: parseBoard('4x10').colors, digit: plain('1234567890'), letter: CHOICES.letter }[kind];
  return [...new Set(chosen + lettersOf(usual))].slice(0, count).join('');
}

/** The board, or an error that says why there is none. */
export function rulesOf({ pegs, kind, letters, blanks, repeats, limit }: OwnSet): Rules {
  const symbols = { kind, letters };
  return parseBoard('classic', { pegs, symbols, blanks, repeats, limit: limit ? Number(limit) : undefined });
}

function lettersOf(colors: readonly Color[]): string {
  return colors.map(({ letter }) => letter).join('');
}
