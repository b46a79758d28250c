import { parseBoard, type Game, type Rules } from '@codebreaker/engine';
import { momentAfter } from '@codebreaker/engine/calendar';
import { parseName, setsRecord, type HighScore } from '@codebreaker/engine/results/high-score';
import type { Value } from '@codebreaker/messages';
import { ignore, tolerate, trySaving, type Ending, type Holder, type Report } from '@codebreaker/storage';
import type { Services } from '../services.ts';

// A record is saved the moment it is set, so that nothing can lose it, and is Anonymous until its player says who they are.

/** A standing record that was set in this game, so that its player may put a name on it or correct one. */
export interface OwnRecord extends HighScore {
  readonly gameId: string;
  readonly rules: Rules;
  readonly isNamed: boolean;
}

/** A record that has just been set or named, with where it went, and where an unreadable one was moved to. */
export interface NewRecord extends OwnRecord {
  readonly where: Value;
  readonly keptAt?: Value;
}

/**
 * Gives each game that has ended its record, and moves it to the history. Both steps can be repeated, so after a kill
 * the next window does what is left. `ending` is the game that has just ended here, of which the player is told.
 */
export function settle(
  services: Services,
  ending?: { game: Game; isSaved: boolean; name?: string },
): { record?: NewRecord; isArchived: boolean } {
  const { store } = services;
  let record: NewRecord | undefined;
  for (const past of store.games.unarchived()) {
    if (past.game.id === ending?.game.id) record = award(services, past, store.report, ending.name);
    else award(services, past, ignore);
  }
  const isArchived = trySaving(ending?.isSaved === false ? store.report : ignore, 'game', store.games.archive);
  return { record, isArchived };
}

function award(services: Services, { game, finishedAt }: Ending, report: Report, name?: string): NewRecord | undefined {
  const holders = services.store.records.holders(game.rules);
  if (!setsRecord(game, holders[0])) return undefined;
  const namedAt = name === undefined ? undefined : finishedAt;
  const holder = { name: parseName(name ?? ''), score: game.clues.length, game: game.id, setAt: finishedAt, namedAt };
  return write(services, game.rules, [holder, ...holders], report, 'record');
}

/** The first of the holders is the player's own. */
function write({ store }: Services, rules: Rules, holders: Holder[], report: Report, what: 'record' | 'name') {
  const { name, score, game, namedAt } = holders[0]!;
  const own = { name, score, isNamed: namedAt !== undefined };
  let record: NewRecord | undefined;
  store.latestRecord.write({ game: game!, board: rules.key, ...own });
  trySaving(report, what, () => (record = { ...own, gameId: game!, rules, ...store.records.write(rules, holders) }));
  return record;
}

export function createRecords(services: Services) {
  const { store, platform } = services;

  function setIn(gameId: string, rules: Rules): OwnRecord | undefined {
    const [holder] = store.records.holders(rules);
    if (!holder) return undefined;
    const { name, score, game, namedAt } = holder;
    // The game behind an earlier release's record is known only while it is the latest.
    const latest = store.latestRecord.read();
    const isLatest = latest?.game === gameId && latest.score === score && latest.name === name;
    if (game ? game !== gameId : !isLatest) return undefined;
    return { gameId, rules, name, score, isNamed: namedAt !== undefined || (isLatest && latest.isNamed) };
  }

  return {
    read: (rules: Rules): HighScore | undefined => tolerate(store.report, () => store.records.read(rules)),
    setIn,

    /** The record that the latest game set, until a move is made in the next. */
    latest(): OwnRecord | undefined {
      const latest = store.latestRecord.read();
      return latest && setIn(latest.game, parseBoard(latest.board));
    },

    /** Throws at once if the text is no name. Gives nothing if the record has fallen meanwhile, or cannot be saved. */
    name(own: OwnRecord, text: string): Promise<NewRecord | undefined> {
      const name = parseName(text);
      return store.exclusively(() => {
        const [holder, ...beaten] = store.records.holders(own.rules);
        if (holder?.score !== own.score || (holder.game ?? own.gameId) !== own.gameId) return undefined;
        const named = { ...holder, name, game: own.gameId, namedAt: momentAfter(platform.now(), holder.namedAt) };
        return write(services, own.rules, [named, ...beaten], store.report, 'name');
      });
    },
  };
}
