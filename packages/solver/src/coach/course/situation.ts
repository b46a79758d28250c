import { fits, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { say, type Sentence } from '@codebreaker/messages';
import { countParts } from '../../deduction/row.ts';

/** What a player has in front of them. */
export interface Situation {
  readonly clues: readonly Clue[];
  /** Every code of the board, and those that fit the rows. */
  readonly all: readonly Code[];
  readonly fitting: readonly Code[];
}

/** As many codes as a person can list and compare. */
export const FEW = 6;

export function afterClue({ clues, all, fitting }: Situation, clue: Clue): Situation {
  return { clues: [...clues, clue], all, fitting: fitting.filter((code) => fits(code, clue)) };
}

export const countColors = (code: Code): number => new Set(code).size;

/** Four pegs of three colors. */
export const isPairAndSingles = (code: Code): boolean => countColors(code) === 3;

/** Those that tell the most codes apart come first. */
export function bestFirst({ fitting }: Situation, guesses: readonly Code[]): Code[] {
  const rated = guesses.map((guess) => ({ guess, parts: countParts(fitting, guess) }));
  return rated.sort((a, b) => b.parts - a.parts).map(({ guess }) => guess);
}

export const labelByColors = (code: Code): Sentence =>
  say('common.symbols', { kind: 'color', count: countColors(code) });

export const askForThreeColors = (rules: Rules, guess: Code): Sentence =>
  say('train.threeColors', { guess: pegsOf(rules, guess), count: countColors(guess) });
