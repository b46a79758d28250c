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

/** The stretches of a game, from one whose start is known. */
export function stretchesOf(first: Pick<Stretch, 'start' | 'row'>, clues: readonly Clue[]): Stretch[] {
  const stretches: Stretch[] = [];
  let { row } = first;
  for (let start: Position | undefined = first.start; start;) {
    const { idle, position, next } = nextTellingRow(start, clues.slice(row));
    const telling = clues[row + idle.length];
    stretches.push({ start, position, row, idle, guess: telling && pack(start.rules, telling.guess) });
    row += idle.length + 1;
    start = next;
  }
  return stretches;
}

/**
 * The idle guesses at the front of the clues, the position with those played, and where the clue after them leads,
 * unless it wins or there is none.
 */
function nextTellingRow({ rules, codes, played }: Position, clues: readonly Clue[]) {
  const { pegs } = rules;
  const dead = deadColors(rules, codes);
  // Remembering idle guesses spares a pass over millions of codes for each row that repeats one.
  const knownIdle = new Set(played.map((guess) => withoutColors(pegs, guess, dead)));
  const idle: Packed[] = [];
  const after = (...guesses: Packed[]) => [...new Set([...played, ...idle, ...guesses])];
  let next: Position | undefined;
  for (const clue of clues) {
    if (clue.correct === pegs) break;
    const guess = pack(rules, clue.guess);
    const essence = withoutColors(pegs, guess, dead);
    const left = knownIdle.has(essence) ? codes : keepMatching(pegs, codes, guess, packFeedback(rules, clue));
    if (left.length < codes.length) {
      next = { rules, codes: left, played: after(guess) };
      break;
    }
    knownIdle.add(essence);
    idle.push(guess);
  }
  return { idle, position: { rules, codes, played: after() }, next };
}
