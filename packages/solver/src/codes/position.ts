import type { Clue, Rules } from '@codebreaker/engine';
import { packedCandidates } from './candidates.ts';
import { allColors, colorsOf, pack, type ColorSet, type Packed, type PackedCodes } from '../kernel/packed.ts';
import { split } from './partition.ts';
import { noCodeFits } from '../solver-error.ts';

/** A moment in a game. */
export interface Position {
  readonly rules: Rules;
  /** The candidates, in board order. There is at least one. */
  readonly codes: PackedCodes;
  /** The guesses whose feedback left just these codes. They tell the position's symmetry. */
  readonly played: readonly Packed[];
}

export function positionAfter(rules: Rules, clues: readonly Clue[]): Position {
  const codes = packedCandidates(rules, clues);
  if (codes.length === 0) throw noCodeFits();
  return { rules, codes, played: [...new Set(clues.map(({ guess }) => pack(rules, guess)))] };
}

/** Whether the clues begin with all of these. */
export function beginWith(clues: readonly Clue[], first: readonly Clue[]): boolean {
  return first.every(({ guess, correct, misplaced }, row) => {
    const clue = clues[row];
    return (
      clue?.correct === correct && clue.misplaced === misplaced && guess.every((peg, at) => peg === clue.guess[at])
    );
  });
}

/** Each position that a guess can lead to, unless it wins. */
export function outcomesOf({ rules, codes, played }: Position, guess: Packed): Position[] {
  const nowPlayed = [...played, guess];
  return split(rules.pegs, codes, guess).map((part) => ({ rules, codes: part, played: nowPlayed }));
}

/** The colors that none of the codes has. */
export function deadColors(rules: Rules, codes: ArrayLike<Packed>): ColorSet {
  let dead = allColors(rules);
  for (let at = 0; at < codes.length && dead !== 0; at++) dead &= ~colorsOf(rules.pegs, codes[at]!);
  return dead;
}
