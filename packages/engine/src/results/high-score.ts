import { kindOf, type Origin } from '../game-kind.ts';
import type { Game } from '../game.ts';
import { CONTROL_CHARACTERS, InputError } from '../input-error.ts';
import type { Rules } from '../rules.ts';

const MAX_NAME_LENGTH = 40;
/** One character can be built from any number of marks. The longest emoji take 15 units. */
const MAX_NAME_UNITS = MAX_NAME_LENGTH * 16;
/** U+2800 is the Braille cell without dots. */
const INVISIBLE = /^[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]+$/u;

export const ANONYMOUS = 'Anonymous';

export interface HighScore {
  readonly name: string;
  /** The round in which the code was broken. */
  readonly score: number;
}

/** Reads a player's name. A blank one is Anonymous. */
export function parseName(text: string): string {
  const name = parseStoredName(text);
  if (INVISIBLE.test(name)) throw new InputError('A name needs at least one character that can be seen.');
  return name;
}

/** Version 1.0 took invisible names, and its records must still open. */
function parseStoredName(text: string): string {
  const name = text.trim();
  if (isTooLong(name)) throw new InputError(`A name can have at most ${MAX_NAME_LENGTH} characters.`);
  if (name.search(CONTROL_CHARACTERS) !== -1) {
    throw new InputError('A name can hold letters, digits, spaces, punctuation and emoji, but no control characters.');
  }
  return name || ANONYMOUS;
}

function isTooLong(name: string): boolean {
  if (name.length <= MAX_NAME_LENGTH) return false;
  return name.length > MAX_NAME_UNITS || [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH;
}

export function makeHighScore(rules: Rules, name: string, score: number): HighScore {
  if (!Number.isInteger(score) || score < 1 || score > rules.limit) {
    throw new InputError(
      `The score ${score} is out of range: on ${rules.key} it is a whole number from 1 to ${rules.limit}.`,
    );
  }
  return { name: parseStoredName(name), score };
}

/** Whether a win in this game would be held against the record. */
export function canSetRecord(game: { readonly origin: Origin; readonly hinted?: boolean }): boolean {
  return kindOf(game).record && !game.hinted;
}

/** Fewer rounds are better, and a tie keeps the record. */
export function setsRecord(game: Game, record: HighScore | undefined): boolean {
  return game.status === 'won' && canSetRecord(game) && game.clues.length < (record?.score ?? Infinity);
}
