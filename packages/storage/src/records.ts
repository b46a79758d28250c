import { parseBoard, type Rules } from '@codebreaker/engine';
import { ANONYMOUS, makeHighScore, type HighScore } from '@codebreaker/engine/results/high-score';
import { attempt } from '@codebreaker/engine/input-error';
import type { Value } from '@codebreaker/messages';
import * as v from 'valibot';
import type { Adapter } from './adapter.ts';
import { readDocument, readForUpdate } from './document.ts';
import { defineFormat } from './format.ts';
import { formatHighScore, parseHighScore } from './high-score-text.ts';
import { createPreference } from './preferences.ts';
import { Id, Moment } from './saved-game.ts';
import { ignore, tolerate, type Report } from './storage-error.ts';

export const HolderSchema = v.object({
  name: v.string(),
  score: v.number(),
  game: v.optional(Id),
  setAt: v.optional(Moment),
  namedAt: v.optional(Moment),
});

/** A record, with the game that set it and when it was set and named, as far as those are known. */
export type Holder = v.InferOutput<typeof HolderSchema>;

const HOLDERS_FORMAT = defineFormat(v.object({ holders: v.array(HolderSchema), since: v.optional(Moment) }));

const nameOf = (rules: Rules) => (rules.key === 'mini' ? 'highscore.txt' : `highscore-${rules.key}.txt`);

/**
 * A board's record is its `highscore.txt`, which players may edit or delete. What two lines have no room for is kept
 * beside it, and counts only from the entry that has that file's score.
 */
export function createRecords(adapter: Adapter, report: Report) {
  const detailsOf = (rules: Rules) =>
    createPreference(adapter, ignore, `records/${rules.key}.json`, HOLDERS_FORMAT, 'record');
  const parser = (rules: Rules) => (text: string) => parseHighScore(rules, text);
  /** Throws if it cannot be read. */
  const read = (rules: Rules): HighScore | undefined => readDocument(adapter, nameOf(rules), parser(rules));

  return {
    read,

    /** The record, and then those that it beat. There are none if it cannot be read, which is not reported unless asked. */
    holders(rules: Rules, isReported = false): Holder[] {
      const record = tolerate(isReported ? report : ignore, () => read(rules));
      if (!record) return [];
      const known = detailsOf(rules).read()?.holders ?? [];
      const at = known.findIndex(({ score }) => score === record.score);
      if (at === -1) return [record];
      return worthKeeping([{ ...known[at], ...record }, ...known.slice(at + 1).filter(isValidOn(rules))]);
    },

    /** Returns where the record is, and where an unreadable one went, which `tell` hears too. Use it inside `store.exclusively`. */
    write(rules: Rules, holders: readonly Holder[], tell?: Report): { where: Value; keptAt?: Value } {
      const name = nameOf(rules);
      const { value, keptAt } = readForUpdate(adapter, name, parser(rules), tell);
      const known = detailsOf(rules).read();
      const isReset = !value && !keptAt && known?.holders[0] && known.holders[0].game !== holders[0]?.game;
      detailsOf(rules).write({ holders: [...holders], since: isReset ? holders[0]?.setAt : known?.since });
      if (!holders[0]) adapter.remove(name);
      else if (!value || formatHighScore(value) !== formatHighScore(holders[0]))
        adapter.write(name, formatHighScore(holders[0]));
      return { where: adapter.where(name), keptAt };
    },

    /** If the player has ever deleted the record, the moment from which wins count for it again. */
    since: (rules: Rules): string | undefined => detailsOf(rules).read()?.since,

    /** The boards that have a record. */
    boards: (): Rules[] => adapter.list('highscore').sort().flatMap(boardsNamedBy),
  };
}

const isValidOn = (rules: Rules) => (holder: Holder) => attempt(() => makeHighScore(rules, holder.name, holder.score));

/** The record, and those that it beat that the history could not tell again. */
export function worthKeeping(holders: readonly Holder[]): Holder[] {
  return holders.filter(({ name, game }, place) => place === 0 || name !== ANONYMOUS || !game);
}

/** Players keep their own files beside ours, such as `highscore-old.txt`: those belong to no board. */
function boardsNamedBy(name: string): Rules[] {
  const rules = attempt(() => parseBoard(/^highscore-(.+)\.txt$/.exec(name)?.[1] ?? 'mini'));
  return rules && nameOf(rules) === name ? [rules] : [];
}
