import type { Game } from '@codebreaker/engine';
import * as v from 'valibot';
import { defineFormat } from './format.ts';
import { keyOf } from './lines.ts';
import type { PlayStore } from './play-store.ts';
import { createPreference } from './preferences.ts';

const SlipSchema = v.object({
  /** Counted from 1. */
  row: v.pipe(v.number(), v.integer(), v.minValue(1)),
  habit: v.string(),
  better: v.string(),
});

/** A row that a review had a lesson for. */
export type Slip = v.InferOutput<typeof SlipSchema>;

const SLIPS_FORMAT = defineFormat(
  v.object({ games: v.array(v.object({ game: v.string(), slips: v.array(SlipSchema) })) }),
);

/** Together these keep the index under the size of a document. */
const MAX_GAMES = 36;
const MAX_SLIPS = 25;

/**
 * The slips of the games last looked at, which spares reviewing them again. The player loses nothing with it, so it is
 * not exported, takes no lock, and says nothing if it cannot be saved.
 */
export function openSlipIndex({ shelves: { adapter, report } }: PlayStore) {
  const reportUnlessUnsaved: typeof report = (fault) => void (fault.unsaved || report(fault));
  const document = createPreference(adapter, reportUnlessUnsaved, 'slips.json', SLIPS_FORMAT, 'practice');
  let games = document.read()?.games ?? [];
  return {
    slipsOf: (game: Game): Slip[] | undefined => games.find((entry) => entry.game === keyOf(game))?.slips,
    /** Returns as many of the slips as it keeps. */
    add(game: Game, all: readonly Slip[]): Slip[] {
      const slips = all.slice(0, MAX_SLIPS);
      games = [...games, { game: keyOf(game), slips }].slice(-MAX_GAMES);
      document.write({ games });
      return slips;
    },
  };
}
