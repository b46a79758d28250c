import {
  createGame,
  formatCode,
  InputError,
  isDate,
  ORIGINS,
  parseBoard,
  parseCode,
  type Game,
  type PastGame,
  type Rules,
} from '@codebreaker/engine';
import * as v from 'valibot';
import { parseVersioned, VERSION } from './versioned.ts';

/** Tools that reformat JSON also rewrite its timestamps. All come out as `toISOString` has them, to sort as text. */
const Moment = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.toDate(),
  v.transform((date) => date.toISOString()),
);
const CalendarDate = v.pipe(v.string(), v.check(isDate));
export const Loss = v.pipe(v.number(), v.finite(), v.minValue(0));

const SavedGameSchema = v.object({
  // It becomes part of a file's name.
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  board: v.string(),
  origin: v.picklist(ORIGINS),
  daily: v.optional(CalendarDate),
  startedAt: Moment,
  startedOn: CalendarDate,
  secret: v.string(),
  guesses: v.array(v.string()),
  hinted: v.optional(v.boolean()),
  gaveUp: v.optional(v.boolean()),
  finishedAt: v.optional(Moment),
  loss: v.optional(Loss),
});

type SavedGame = { version: number } & v.InferOutput<typeof SavedGameSchema>;

/** A game as JSON data: how it began and the moves. Feedback and the result are worked out again on loading. */
export function encodeGame({ game, finishedAt, loss }: Pick<PastGame, 'game'> & Partial<PastGame>): SavedGame {
  const { secret, moves } = game.snapshot();
  const { id, rules, origin, daily, startedAt, startedOn } = game;
  return {
    version: VERSION,
    id,
    board: rules.key,
    origin,
    daily,
    startedAt,
    startedOn,
    secret: formatCode(rules, secret),
    guesses: moves.guesses.map((guess) => formatCode(rules, guess)),
    hinted: moves.hinted || undefined,
    gaveUp: moves.gaveUp || undefined,
    finishedAt,
    loss,
  };
}

export function decodeUnfinished(data: unknown): Game {
  const game = replay(parseVersioned(SavedGameSchema, data));
  if (game.status !== 'playing') throw new InputError('It is listed as unfinished, but its moves end the game.');
  return game;
}

export function decodePast(data: unknown): PastGame {
  const saved = parseVersioned(SavedGameSchema, data);
  const game = replay(saved);
  if (game.status === 'playing') throw new InputError('It is listed as finished, but its moves do not end the game.');
  if (!saved.finishedAt) throw new InputError('Its "finishedAt" is missing.');
  return { game, finishedAt: saved.finishedAt, loss: saved.loss };
}

/** A long history has few boards. */
const boards = new Map<string, Rules>();

function replay(saved: v.InferOutput<typeof SavedGameSchema>): Game {
  const { id, origin, daily, startedAt, startedOn, hinted = false, gaveUp = false } = saved;
  if (origin.startsWith('daily') !== Boolean(daily)) throw new InputError('Its "daily" and "origin" disagree.');
  const rules = boards.get(saved.board) ?? parseBoard(saved.board);
  boards.set(rules.key, rules);
  if (saved.guesses.length > rules.limit) throw new InputError('It has more guesses than its board allows.');
  const guesses = saved.guesses.map((guess) => parseCode(rules, guess));
  return createGame({ id, rules, origin, daily, startedAt, startedOn }, parseCode(rules, saved.secret), {
    guesses,
    hinted,
    gaveUp,
  });
}
