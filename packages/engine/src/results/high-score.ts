import { say } from '@codebreaker/messages';
import { kindOf, type Origin } from '../game-kind.ts';
import type { Game } from '../game.ts';
import { CONTROL_CHARACTERS, InputError } from '../input-error.ts';
import type { Rules } from '../rules.ts';

const MAX_NAME_LENGTH = 40;
/** One character can be built from any number of marks. The longest emoji take 15 units. */
const MAX_NAME_UNITS = MAX_NAME_LENGTH * 16;
/** U+2800 is the Braille cell without dots. */
const INVISIBLE = /^[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]+$/u;

/** What is stored for a record with no name, in every language. */
export const ANONYMOUS = 'Anonymous';

export interface HighScore {
  readonly name: string;
  /** The round in which the code was broken. */
  readonly score: number;
}

/** Reads a player's name. A blank one is Anonymous. */
export function parseName(text: string): string {
  const name = parseStoredName(text);
  if (INVISIBLE.test(name)) throw new InputError(say('input.invisibleName'));
  return name;
}

/** Version 1.0 took invisible names, and its records must still open. */
function parseStoredName(text: string): string {
  const name = text.trim();
  if (isTooLong(name)) throw new InputError(say('input.longName', { most: MAX_NAME_LENGTH }));
  if (name.search(CONTROL_CHARACTERS) !== -1) {
    throw new InputError(say('input.controlInName'));
  }
  return name || ANONYMOUS;
}

function isTooLong(name: string): boolean {
  if (name.length <= MAX_NAME_LENGTH) return false;
  return name.length > MAX_NAME_UNITS || [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH;
}

export function makeHighScore(rules: Rules, name: string, score: number): HighScore {
  if (!Number.isInteger(score) || score < 1 || score > rules.limit) {
    throw new InputError(say('input.scoreRange', { score, board: rules.key, limit: rules.limit }));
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
