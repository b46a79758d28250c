import {
  InputError,
  parseBoard,
  parseCode,
  score,
  seededRandom,
  type Clue,
  type Code,
  type Random,
  type Rules,
} from '@codebreaker/engine';
import { plural } from '@codebreaker/engine/words';
import type { Review } from '@codebreaker/solver';
import { lessonToTake } from '@codebreaker/solver/grading/lead';
import { keyOfPosition, type SavedPosition } from '@codebreaker/storage';
import type { Played } from '../games/reviews.ts';
import { countedTries } from './schedule.ts';
import { hasHabit } from './slips.ts';

/** A position as the player is shown it. It is plain data, so a tab can keep it through a reload. */
export interface Exercise {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** The guess that cost, the habit behind it, and the guess that its lesson offered. */
  readonly played: Code;
  readonly habit: string;
  readonly better: Code;
  readonly isShuffled: boolean;
  /** A game that is not the player's own has none, and nothing is kept of it. */
  readonly position?: SavedPosition;
}

/**
 * A position is first shown as it was played. Each time that it returns, its colors and slots are shuffled, so that the
 * idea has to be remembered and not the answer. Every window and device shuffles it alike.
 */
export function exerciseOf(position: SavedPosition): Exercise {
  const rules = parseBoard(position.board);
  const round = countedTries(position).length;
  const random = seededRandom(parseInt(keyOfPosition(position).slice(-6), 36) + round);
  const [slots, colors] = [moveEach(rules.pegs, random), moveEach(rules.colors.length, random)];
  const read = (text: string): Code => {
    const code = parseCode(rules, text);
    return round === 0 ? code : slots.map((slot) => colors[code[slot]!]!);
  };
  const secret = read(position.secret);
  return {
    rules,
    clues: position.rows.map(read).map((guess) => ({ guess, ...score(secret, guess) })),
    played: read(position.played),
    habit: position.habit,
    better: read(position.better),
    isShuffled: round > 0,
    position,
  };
}

/** Whether to offer a reviewed row again. A new try is judged against a code that stays put, as the dodger's does not. */
export function canTryAgain({ rules, isDodged }: Played, { rows }: Review, row: number): boolean {
  const lesson = lessonToTake(rows[row - 1]!);
  return lesson !== undefined && hasHabit(lesson) && !isDodged && row <= rules.limit;
}

/** Returns the row, counted from 1, if the game has it. A row past the limit could not have been played. */
export function requireRow({ rules, guesses }: Played, row: number): number {
  const rows = Math.min(guesses.length, rules.limit);
  if (Number.isInteger(row) && row >= 1 && row <= rows) return row;
  throw new InputError(`That is not one of this game's rows: it has ${plural(rows, 'row')}.`);
}

/** Sattolo's shuffle, which leaves nothing in its place. */
function moveEach(count: number, random: Random): number[] {
  const order = [...Array(count).keys()];
  for (let at = count - 1; at > 0; at--) {
    const other = random(at);
    [order[at], order[other]] = [order[other]!, order[at]!];
  }
  return order;
}
