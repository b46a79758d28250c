import {
  createGame,
  formatCode,
  InputError,
  isDate,
  kindOf,
  ORIGINS,
  parseBoard,
  parseCode,
  type Game,
  type PastGame,
} from '@codebreaker/engine/parts';
import * as v from 'valibot';
import { defineFormat } from './format.ts';
import { remembering } from './remembering.ts';

/** A game that is over. One that is `unplayed` had no guess, and is kept only because it showed its code. */
export interface Ending extends PastGame {
  readonly unplayed?: boolean;
}

// These run for every field of every stored game, where one check is several times faster than a pipe of them.
const textThat = (test: (text: string) => boolean) =>
  v.custom<string>((value) => typeof value === 'string' && test(value));
export const Moment = textThat((text) => v.ISO_TIMESTAMP_REGEX.test(text) && !Number.isNaN(Date.parse(text)));
export const CalendarDate = textThat(remembering(isDate));
export const Loss = v.custom<number>((value) => Number.isFinite(value) && (value as number) >= 0);
export const Habits = v.optional(v.array(v.string()));

/** Tools that reformat JSON also rewrite its timestamps. They must all be as `toISOString` has them, to sort as text. */
export const inUtc = (moment: string) => (/T.{12}Z$/.test(moment) ? moment : new Date(moment).toISOString());

const SavedGameSchema = v.object({
  // It becomes part of a file's name.
  id: textThat((text) => /^[\w-]{1,64}$/.test(text)),
  board: v.string(),
  origin: v.picklist(ORIGINS),
  daily: v.optional(CalendarDate),
  startedAt: Moment,
  startedOn: CalendarDate,
  secret: v.string(),
  guesses: v.array(v.string()),
  hinted: v.optional(v.boolean()),
  hintedRows: v.optional(v.array(v.number())),
  gaveUp: v.optional(v.boolean()),
  unplayed: v.optional(v.boolean()),
  finishedAt: v.optional(Moment),
  loss: v.optional(Loss),
  habits: Habits,
});

export const GAME_FORMAT = defineFormat(SavedGameSchema);

export type SavedGame = { version: number } & v.InferOutput<typeof SavedGameSchema>;

/** A game as JSON data: how it began and the moves. Feedback and the result are worked out again on loading. */
export function encodeGame({
  game,
  finishedAt,
  loss,
  habits,
  unplayed,
}: Pick<Ending, 'game'> & Partial<Ending>): SavedGame {
  const { secret, moves } = game.snapshot();
  const { id, rules, origin, daily, startedAt, startedOn } = game;
  return {
    version: GAME_FORMAT.version,
    id,
    board: rules.key,
    origin,
    daily,
    startedAt,
    startedOn,
    secret: formatCode(rules, secret),
    guesses: moves.guesses.map((guess) => formatCode(rules, guess)),
    hinted: moves.hinted || undefined,
    hintedRows: moves.hintedRows?.slice(),
    gaveUp: moves.gaveUp || undefined,
    unplayed: unplayed || undefined,
    finishedAt,
    loss,
    habits: habits?.slice(),
  };
}

export function decodeUnfinished(data: unknown): Game {
  const game = replay(GAME_FORMAT.decode(data));
  if (game.status !== 'playing') throw new InputError('It is listed as unfinished, but its moves end the game.');
  return game;
}

export function decodePast(data: unknown): Ending {
  const saved = GAME_FORMAT.decode(data);
  const game = replay(saved);
  if (game.status === 'playing') throw new InputError('It is listed as finished, but its moves do not end the game.');
  if (!saved.finishedAt) throw new InputError('Its "finishedAt" is missing.');
  return {
    game,
    finishedAt: inUtc(saved.finishedAt),
    loss: saved.loss,
    habits: saved.habits,
    unplayed: saved.unplayed,
  };
}

const parsersFor = remembering((key) => {
  const rules = parseBoard(key);
  return { rules, codeOf: remembering((text) => parseCode(rules, text)) };
});

function replay(saved: v.InferOutput<typeof SavedGameSchema>): Game {
  const { id, origin, daily, startedOn, hinted = false, hintedRows, gaveUp = false } = saved;
  if ((kindOf(saved).link === 'daily') !== Boolean(daily)) throw new InputError('Its "daily" and "origin" disagree.');
  const { rules, codeOf } = parsersFor(saved.board);
  if (saved.guesses.length > rules.limit) throw new InputError('It has more guesses than its board allows.');
  const moves = { guesses: saved.guesses.map(codeOf), hinted, hintedRows, gaveUp };
  return createGame(
    { id, rules, origin, daily, startedAt: inUtc(saved.startedAt), startedOn },
    codeOf(saved.secret),
    moves,
  );
}
