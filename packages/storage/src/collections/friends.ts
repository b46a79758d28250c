import { parseGameId } from '@codebreaker/engine/ids/game-id';
import { readSharedRows } from '@codebreaker/engine/ids/shared-rows';
import * as v from 'valibot';
import { defineFormat } from '../format.ts';
import { Id, Moment } from '../saved-game.ts';
import type { Kind } from './collection.ts';

const FriendSchema = v.pipe(
  v.object({
    /** The game ID of the code. */
    id: Id,
    /** As the link had them. */
    rows: v.string(),
    /** The player's own game against that code, if it was over when the link was opened. */
    beside: v.optional(Id),
    openedAt: Moment,
  }),
  v.check(({ id, rows }) => readSharedRows(parseGameId(id), rows) !== undefined),
);

/** A friend's game, from a link that has been opened. */
type SavedFriend = v.InferOutput<typeof FriendSchema>;

export const FRIENDS: Kind<SavedFriend> = {
  format: defineFormat(FriendSchema),
  keyOf: ({ id }) => id,
  movesOf: ({ openedAt, rows }) => [`${openedAt} ${rows}`],
};
