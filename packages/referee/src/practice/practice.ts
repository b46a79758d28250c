import { formatCode, localDate, type Code, type PastGame, type Rules } from '@codebreaker/engine';
import type { Retry } from '@codebreaker/solver/parts';
import { tolerate } from '@codebreaker/storage';
import {
  collectionOf,
  keyOfPosition,
  mergePositions,
  openSlipIndex,
  type SavedPosition,
  type Slip,
} from '@codebreaker/storage/parts';
import type { Equipment } from '../equipment.ts';
import { findStored, playedIn, type Played } from '../reviews.ts';
import { drillOf, requireRow, type Drill } from './drill.ts';
import { standingOf, type Standing } from './schedule.ts';
import { isOwnWork, isPossible, positionAt, recentSuspects, slipAt, slipsIn } from './slips.ts';

/** A sitting takes new positions from one game after another until it has this many, or has taken so many reviews. */
const ENOUGH_NEW = 10;
const ENOUGH_REVIEWS = 8;

export interface Answer {
  readonly retry: Retry;
  /** Whether the player asked to be shown, so that `retry` is of the lesson's guess. That counts as a miss. */
  readonly wasShown: boolean;
  /** Every guess that a lesson has offered at this drill so far. */
  readonly offered: readonly Code[];
  /** Of the player's own position: only its first answer counts, each time that it is due. */
  readonly result?: Standing & { readonly counted: boolean; readonly isUnsaved: boolean };
}

const isAsPut = (now: SavedPosition, put: SavedPosition) =>
  now.since === put.since && now.tries.length === put.tries.length;

export type Practice = ReturnType<typeof createPractice>;

/** Turns the costly rows of the player's games into positions to try again. It changes no game, record or statistic. */
export function createPractice(equipment: Equipment) {
  const { store, platform, coach, report } = equipment;
  const positions = collectionOf(store, 'practice');
  const today = () => localDate(platform.now());
  const suspects = (rules?: Rules) => recentSuspects(tolerate(report, () => store.games.history()) ?? [], rules);
  const isOn = (rules: Rules | undefined, { board }: SavedPosition) => !rules || board === rules.key;

  function withTries(position: SavedPosition): SavedPosition {
    const stored = positions.read(keyOfPosition(position));
    return stored ? mergePositions(stored, position) : position;
  }

  function untriedIn({ game, finishedAt }: PastGame, slips: readonly Slip[]): SavedPosition[] {
    const played = playedIn(game);
    return slips
      .filter((slip) => isPossible(played, slip))
      .map((slip) => withTries(positionAt(played, slip, finishedAt)))
      .filter(({ tries }) => tries.length === 0);
  }

  const returning = (rules?: Rules) =>
    positions.all().filter((position) => isOn(rules, position) && standingOf(position, today()).wait === 0);

  async function fresh(rules?: Rules): Promise<Map<string, SavedPosition>> {
    const index = openSlipIndex(store);
    const found = new Map<string, SavedPosition>();
    let reviews = 0;
    for (const past of suspects(rules)) {
      if (found.size >= ENOUGH_NEW) break;
      let slips = index.slipsOf(past.game);
      if (!slips) {
        if (found.size > 0 && reviews >= ENOUGH_REVIEWS) break;
        reviews++;
        const { rules, secret, guesses } = playedIn(past.game);
        slips = index.add(past.game, slipsIn(rules, await coach.review(rules, secret, guesses)));
      }
      for (const position of untriedIn(past, slips)) {
        if (!found.has(keyOfPosition(position))) found.set(keyOfPosition(position), position);
      }
    }
    return found;
  }

  /** Another window may have answered first, so the position is read again under the lock. */
  const record = (put: SavedPosition, passed: boolean) =>
    store.exclusively((): Answer['result'] => {
      const before = withTries(put);
      const counted = isAsPut(before, put);
      const after = counted ? mergePositions(before, { ...before, tries: [{ on: today(), passed }] }) : before;
      if (counted) positions.write(after, 'practice');
      return { ...standingOf(after, today()), counted, isUnsaved: positions.isUnsaved(keyOfPosition(after)) };
    });

  return {
    /** The positions that have come round again, and then new ones from the latest games. */
    async due(rules?: Rules): Promise<Drill[]> {
      const found = await fresh(rules);
      const again = returning(rules).filter((position) => !found.has(keyOfPosition(position)));
      return [...again, ...found.values()].map(drillOf);
    },

    /** Needs no coach, so of a game that has not been looked at it goes by the habits that were stored, or the cost. */
    hasDue(rules?: Rules): boolean {
      if (returning(rules).length > 0) return true;
      const index = openSlipIndex(store);
      return suspects(rules).some((past) => {
        const slips = index.slipsOf(past.game);
        return slips ? untriedIn(past, slips).length > 0 : past.habits?.length !== 0;
      });
    },

    /** In how many days the next position returns, if one is resting. */
    nextIn(rules?: Rules): number | undefined {
      const waits = positions
        .all()
        .flatMap((position) => (isOn(rules, position) && standingOf(position, today()).wait) || []);
      return waits.length > 0 ? waits.reduce((a, b) => Math.min(a, b)) : undefined;
    },

    /** A row of a review, counted from 1, as it was played. A Slip in the player's own game is its first try. */
    async fromReview(played: Played, row: number): Promise<Drill> {
      const { rules, secret, guesses } = played;
      requireRow(played, row);
      const review = await coach.review(rules, secret, guesses.slice(0, row));
      const slip = slipAt(rules, review, row);
      const own = slip && findStored(equipment, played).findLast(isOwnWork);
      const lesson = slip ?? { row, habit: 'other', better: formatCode(rules, review.rows[row - 1]!.best) };
      const { position, ...drill } = drillOf(positionAt(played, lesson, own?.finishedAt ?? ''));
      return own ? { ...drill, position } : drill;
    },

    /** Whether a drill that was due still is, as another window may have answered it. */
    isOpen: ({ position }: Drill): boolean => !position || isAsPut(withTries(position), position),

    /** Grades a guess or, given none, shows the lesson's. `previous` is the last answer to this drill, if it has had one. */
    async answer(drill: Drill, guess: Code | undefined, previous?: Answer): Promise<Answer> {
      const { rules, clues, played, habit, better, position } = drill;
      const offered = previous?.offered ?? [better];
      const retry = await coach.tryAgain(rules, clues, { guess: guess ?? better, played, habit, offered });
      return {
        retry,
        wasShown: !guess,
        offered: retry.better ? [...offered, retry.better] : offered,
        result: position && (await record(position, guess !== undefined && retry.passes)),
      };
    },
  };
}
