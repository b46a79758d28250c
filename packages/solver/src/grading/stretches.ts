import type { Clue } from '@codebreaker/engine';
import { deadColors, type Position } from '../codes/position.ts';
import { pack, packFeedback, withoutColors, type Packed } from '../kernel/packed.ts';
import { keepMatching } from '../kernel/scoring.ts';

/** The rows of a game that were played from one position. */
export interface Stretch {
  readonly start: Position;
  /** With the idle guesses played. */
  readonly position: Position;
  /** The first of its rows, counted from 0. */
  readonly row: number;
  /** Guesses that could neither win nor tell any two codes apart, so that the position stayed as it was. */
  readonly idle: readonly Packed[];
  /** The guess after those, unless the game stopped here. */
  readonly guess: Packed | undefined;
}

/** The stretches of a game, from the one that starts in this position and on this row. */
export function stretchesOf(start: Position, row: number, clues: readonly Clue[]): Stretch[] {
  const { rules, codes, played } = start;
  const dead = deadColors(rules, codes);
  // Remembering idle guesses spares a pass over millions of codes for each row that repeats one.
  const knownIdle = new Set(played.map((guess) => withoutColors(rules.pegs, guess, dead)));
  const idle: Packed[] = [];
  const after = (...guesses: Packed[]) => [...new Set([...played, ...idle, ...guesses])];
  const endingIn = (guess?: Packed) => ({ start, position: { rules, codes, played: after() }, row, idle, guess });
  for (const clue of clues.slice(row)) {
    const guess = pack(rules, clue.guess);
    if (clue.correct === rules.pegs) return [endingIn(guess)];
    const essence = withoutColors(rules.pegs, guess, dead);
    const left = knownIdle.has(essence) ? codes : keepMatching(rules.pegs, codes, guess, packFeedback(rules, clue));
    if (left.length < codes.length) {
      const next = { rules, codes: left, played: after(guess) };
      return [endingIn(guess), ...stretchesOf(next, row + idle.length + 1, clues)];
    }
    knownIdle.add(essence);
    idle.push(guess);
  }
  return [endingIn()];
}
