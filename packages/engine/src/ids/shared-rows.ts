import { say } from '@codebreaker/messages';
import { requireCode, type Code } from '../code.ts';
import { formatGameId } from './game-id.ts';
import { parseName } from '../results/high-score.ts';
import { bodyOf, packFields, readFields, withCheck, type Field } from './id-text.ts';
import { attempt, InputError } from '../input-error.ts';
import type { Rules } from '../rules.ts';

// What follows `vs` in a shared result: one number in base 32, with an ID's check. Links that have been sent must keep
// their meaning, so the fields and their sizes are frozen; docs/data.md describes them.

/** A finished game, as it travels in a link. */
export interface SharedGame {
  /** Below `MARKS`. By this a device knows a game of its own from another with the same rows. */
  readonly mark: number;
  readonly guesses: readonly Code[];
  readonly hinted: boolean;
  /** Whether its player knew the code. */
  readonly isReplay: boolean;
}

export interface SharedRows {
  readonly game: SharedGame;
  readonly name?: string;
  /** In a link back: the game that it answers. */
  readonly answered?: SharedGame;
}

/** The code that the rows were played against. */
export interface Challenge {
  readonly rules: Rules;
  readonly secret: Code;
}

export const MARKS = 2 ** 20;
export const MAX_SHARED_ROWS = 100;

/** More than two games of the most rows and the longest name take. */
const MAX_LENGTH = 4000;
const NAME_LENGTHS = 1024;
/** A unit of a name says which of these it is below, so that plain letters keep a link short. */
const UNIT_SIZES = [128, 65_536];
/** A prime. Rows that are put beside another code leave another remainder. */
const CHALLENGES = 1021;

const numberOf = ({ rules, secret }: Challenge) => Number(bodyOf(formatGameId(rules, secret))! % BigInt(CHALLENGES));

export function formatSharedRows(challenge: Challenge, { game, name = '', answered }: SharedRows): string {
  const flag = (value: unknown): Field => [value ? 1 : 0, 2];
  const fieldsOf = ({ mark, hinted, isReplay, guesses }: SharedGame): Field[] => [
    [mark, MARKS],
    flag(hinted),
    flag(isReplay),
    [guesses.length - 1, MAX_SHARED_ROWS],
    ...guesses.flat().map((peg): Field => [peg, challenge.rules.colors.length]),
  ];
  const fields: Field[] = [
    [numberOf(challenge), CHALLENGES],
    ...fieldsOf(game),
    flag(answered),
    ...(answered ? fieldsOf(answered) : []),
    [name.length, NAME_LENGTHS],
    ...name.split('').flatMap((unit): Field[] => {
      const isWide = unit.charCodeAt(0) >= UNIT_SIZES[0]!;
      return [flag(isWide), [unit.charCodeAt(0), UNIT_SIZES[Number(isWide)]!]];
    }),
  ];
  return withCheck(packFields(fields));
}

/** Nothing if the text is damaged, or belongs to another code. */
export function readSharedRows(challenge: Challenge, text: string): SharedRows | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  // A link often ends a sentence, or stands in brackets, quotes or a chat's underscores.
  const clean = text.toUpperCase().replace(/[^A-Z\d]/g, '');
  const body = bodyOf(clean);
  return body !== undefined && withCheck(body) === clean ? attempt(() => unpack(challenge, body)) : undefined;
}

function unpack(challenge: Challenge, body: bigint): SharedRows | undefined {
  const { rules, secret } = challenge;
  const { take, rest } = readFields(body);
  const several = <Item>(length: number, one: () => Item) => Array.from({ length }, one);
  function takeGame(): SharedGame {
    const mark = take(MARKS);
    const hinted = take(2) === 1;
    const isReplay = take(2) === 1;
    const rows = several(take(MAX_SHARED_ROWS) + 1, () => several(rules.pegs, () => take(rules.colors.length)));
    if (rows.length > rules.limit || rows.slice(0, -1).some((row) => String(row) === String(secret)))
      throw new InputError(say('input.afterEnd'));
    return { mark, hinted, isReplay, guesses: rows.map((row) => requireCode(rules, row)) };
  }

  if (take(CHALLENGES) !== numberOf(challenge)) return undefined;
  const game = takeGame();
  const answered = take(2) === 1 ? takeGame() : undefined;
  const name = String.fromCharCode(...several(take(NAME_LENGTHS), () => take(UNIT_SIZES[take(2)]!)));
  return rest() === 1n ? { game, answered, name: name ? parseName(name) : undefined } : undefined;
}
