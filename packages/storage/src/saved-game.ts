import { createGame, formatCode, InputError, parseBoard, parseCode, type Game } from '@codebreaker/engine';
import { isDate } from '@codebreaker/engine/calendar';
import { kindOf, ORIGINS } from '@codebreaker/engine/game-kind';
import { say } from '@codebreaker/messages';
import * as v from 'valibot';
import { defineFormat, invalid } from './format.ts';
import { remembering } from './remembering.ts';

// These run for every field of every stored game, where one check is several times faster than a pipe of them.
const textThat = (test: (text: string) => boolean) =>
  v.custom<string>((value) => typeof value === 'string' && test(value));
/** It becomes part of a file's name. */
export const Id = textThat((text) => /^[\w-]{1,64}$/.test(text));
export const CalendarDate = textThat(remembering(isDate));
export const Loss = v.custom<number>((value) => Number.isFinite(value) && (value as number) >= 0);

/** What is kept of a game's review. */
export const REVIEW_FIELDS = {
  loss: v.optional(Loss),
  habits: v.optional(v.array(v.string())),
  rowLosses: v.optional(v.array(Loss)),
  /** Whether a game against the dodger was graded by its answers. Earlier releases took its code for a random one. */
  byShortestWin: v.optional(v.boolean()),
};

/** Tools that reformat JSON also rewrite its timestamps. They must all be as `toISOString` has them, to sort as text. */
export const Moment = v.pipe(
  textThat((text) => v.ISO_TIMESTAMP_REGEX.test(text) && !Number.isNaN(Date.parse(text))),
  v.transform((moment) => (/T.{12}Z$/.test(moment) ? moment : new Date(moment).toISOString())),
);

const SavedGameSchema = v.object({
  id: Id,
  board: v.string(),
  origin: v.picklist(ORIGINS),
  daily: v.optional(CalendarDate),
  seed: v.optional(v.string()),
  startedAt: Moment,
  startedOn: CalendarDate,
  secret: v.string(),
  guesses: v.array(v.string()),
  hinted: v.optional(v.boolean()),
  hintedRows: v.optional(v.array(v.number())),
  gaveUp: v.optional(v.boolean()),
  /** It had no guess, and is kept only because it showed its code. */
  unplayed: v.optional(v.boolean()),
  finishedAt: v.optional(Moment),
  ...REVIEW_FIELDS,
});

/** How a game began, and its moves. Feedback and the result are worked out by replaying them. */
export type SavedGame = v.InferOutput<typeof SavedGameSchema>;

/** Replaying a game is what checks its moves, and writing it out again gives equal games equal texts. */
function replayed(saved: SavedGame): SavedGame {
  const game = decodeGame(saved);
  if (game.status === 'playing' && saved.finishedAt) throw new InputError(say('storage.notFinished'));
  if (game.status !== 'playing' && !saved.finishedAt) throw invalid('finishedAt');
  return encodeGame(game, saved);
}

export const GAME_FORMAT = defineFormat(v.pipe(SavedGameSchema, v.transform(replayed)));

/** For where only a finished game belongs. */
export function decodeEnded(data: unknown): SavedGame {
  const saved = GAME_FORMAT.decode(data);
  if (!saved.finishedAt) throw new InputError(say('storage.notFinished'));
  return saved;
}

export const formatGame = GAME_FORMAT.stringify;

/** A long history has the same codes throughout, so each is parsed once and its text is held once. */
export const notationOf = remembering((board) => {
  const rules = parseBoard(board);
  const codeOf = remembering((text) => parseCode(rules, text));
  const texts = new WeakMap<readonly number[], string>();
  const textOf = (code: readonly number[]) => texts.get(code) ?? texts.set(code, formatCode(rules, code)).get(code)!;
  return { rules, codeOf, textOf };
});

export function encodeGame(
  game: Game,
  { unplayed, finishedAt, loss, habits, rowLosses, byShortestWin }: Partial<SavedGame> = {},
): SavedGame {
  const { secret, moves } = game.snapshot();
  const { id, rules, origin, daily, seed, startedAt, startedOn } = game;
  const { textOf } = notationOf(rules.key);
  return {
    id,
    board: rules.key,
    origin,
    daily,
    seed,
    startedAt,
    startedOn,
    secret: textOf(secret),
    guesses: moves.guesses.map(textOf),
    hinted: moves.hinted || undefined,
    hintedRows: moves.hintedRows?.length ? [...moves.hintedRows] : undefined,
    gaveUp: moves.gaveUp || undefined,
    unplayed: unplayed || undefined,
    finishedAt,
    loss,
    habits,
    rowLosses,
    byShortestWin: byShortestWin || undefined,
  };
}

export function decodeGame(saved: SavedGame): Game {
  const { id, origin, daily, seed, startedAt, startedOn, hinted = false, hintedRows, gaveUp = false } = saved;
  if ((kindOf(saved).link === 'daily') !== Boolean(daily)) throw invalid('daily');
  const { rules, codeOf } = notationOf(saved.board);
  if (saved.guesses.length > rules.limit) throw new InputError(say('storage.tooManyGuesses'));
  const moves = { guesses: saved.guesses.map(codeOf), hinted, hintedRows, gaveUp };
  return createGame({ id, rules, origin, daily, seed, startedAt, startedOn }, codeOf(saved.secret), moves);
}
