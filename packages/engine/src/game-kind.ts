/**
 * Where a game's code came from. Only the first attempt at a date is `daily`; later ones are `daily-replay`.
 * A `replay` is any other game against a code that its player has been shown.
 */
export const ORIGINS = ['random', 'replay', 'picked', 'challenge', 'daily', 'daily-replay', 'dodger', 'match'] as const;
export type Origin = (typeof ORIGINS)[number];

/** What a kind of game counts for. */
interface Kind {
  /** Whether a win can set a record. */
  readonly record: boolean;
  /** Whether it can extend the daily streak, or end it. */
  readonly streak: boolean;
  /** Whether it is in the wins, their mean and histogram, the win streak and the trend. */
  readonly statistics: boolean;
  /** The link parameter, and the flag, that asks for it: its board, its game ID or its date. */
  readonly link: 'board' | 'game' | 'daily';
  /** What it goes on as once its player has been shown the code. */
  readonly onceSeen: Origin;
}

// prettier-ignore
const KINDS: Record<Origin, Kind> = {
  random:         { record: true,  streak: false, statistics: true,  link: 'board', onceSeen: 'replay' },
  picked:         { record: false, streak: false, statistics: true,  link: 'board', onceSeen: 'replay' },
  challenge:      { record: false, streak: false, statistics: true,  link: 'game',  onceSeen: 'replay' },
  replay:         { record: false, streak: false, statistics: false, link: 'board', onceSeen: 'replay' },
  daily:          { record: true,  streak: true,  statistics: true,  link: 'daily', onceSeen: 'daily-replay' },
  'daily-replay': { record: false, streak: false, statistics: false, link: 'daily', onceSeen: 'daily-replay' },
  dodger:         { record: false, streak: false, statistics: true,  link: 'board', onceSeen: 'dodger' },
  match:          { record: false, streak: false, statistics: false, link: 'board', onceSeen: 'match' },
};

export function kindOf({ origin }: { readonly origin: Origin }): Kind {
  return KINDS[origin];
}

export function isReplay({ origin }: { readonly origin: Origin }): boolean {
  return origin === 'replay' || origin === 'daily-replay';
}

/** The dodger holds no one code, but only answers so that some code fits. Its games are counted apart. */
export function isDodged({ origin }: { readonly origin: Origin }): boolean {
  return origin === 'dodger';
}
