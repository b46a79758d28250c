import { parseBoard, parseName, setsRecord, type Game, type HighScore, type Rules } from '@codebreaker/engine';
import { StorageError, tolerate, type Store } from '@codebreaker/storage';
import type { Equipment } from './equipment.ts';

/** A record, and the game that set it. */
export interface Claim {
  readonly gameId: string;
  readonly rules: Rules;
  readonly record: HighScore;
  readonly isNamed: boolean;
}

type Submission = Awaited<ReturnType<Store['highScores']['submit']>>;

/** What came of putting a score or a name on the record. It is not `saved` if another game has done as well meanwhile. */
export interface NewRecord extends Submission {
  readonly claim: Claim;
}

export type Records = ReturnType<typeof createRecords>;

/**
 * A record is saved the moment it is set, so that nothing can lose it, and is Anonymous until its player says who they
 * are. They can do that until their next game.
 */
export function createRecords({ store, report }: Equipment) {
  /** A record that cannot be read stands in no game's way. It is reported where it is shown, or replaced. */
  const peek = (rules: Rules) =>
    tolerate(
      () => {},
      () => store.highScores.read(rules),
    );

  async function submit(claim: Claim, own?: HighScore): Promise<NewRecord | undefined> {
    const { gameId, rules, record, isNamed } = claim;
    try {
      const submission = await store.highScores.submit(rules, record, own);
      if (submission.saved) store.claim.write({ game: gameId, board: rules.key, ...record, isNamed });
      return { ...submission, claim };
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      report(new StorageError(error.fault, error.message, own ? 'name' : 'record'));
      return undefined;
    }
  }

  /** The record that the latest game set, if it still stands. */
  function latestClaim(): Claim | undefined {
    const stored = store.claim.read();
    if (!stored) return undefined;
    const rules = parseBoard(stored.board);
    const record = peek(rules);
    const stands = record?.score === stored.score && record.name === stored.name;
    return stands ? { gameId: stored.game, rules, record, isNamed: stored.isNamed } : undefined;
  }

  return {
    latestClaim,

    async claim(game: Game, name?: string): Promise<NewRecord | undefined> {
      if (game.status !== 'won' || !setsRecord(game, peek(game.rules))) return undefined;
      const record = { name: parseName(name ?? ''), score: game.clues.length };
      return submit({ gameId: game.id, rules: game.rules, record, isNamed: name !== undefined });
    },

    /** Throws at once if the text is no name. */
    name: (claim: Claim, text: string): Promise<NewRecord | undefined> => {
      const record = { ...claim.record, name: parseName(text) };
      // Another window may have named it already.
      const latest = latestClaim();
      return submit({ ...claim, record, isNamed: true }, (latest?.gameId === claim.gameId ? latest : claim).record);
    },

    /** To be called when a move is made in `game`, which may be the player's next. */
    moveOnTo(game: Game): void {
      const stored = store.claim.read();
      if (stored && stored.game !== game.id) store.claim.remove();
    },
  };
}
