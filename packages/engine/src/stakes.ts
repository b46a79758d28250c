import { whyNoStreak } from './results/daily-streak.ts';
import { isReplay, type Origin } from './game-kind.ts';
import type { Game } from './game.ts';
import { canSetRecord } from './results/high-score.ts';

// Tells a player what a game does not count for.

const HINTED = 'A hinted game sets no record.';
const NO_RECORD: Record<Origin, string> = {
  random: HINTED,
  daily: HINTED,
  picked: 'A code that a person picked sets no record.',
  challenge: 'A challenge sets no record.',
  replay: 'You have seen this code before, so this replay sets no record and counts as no win.',
  'daily-replay': 'A replayed daily code sets no record.',
  dodger: 'A game against the dodger sets no record.',
  match: 'A match sets no record.',
};

/** Why this game cannot set a record however it ends, if there is a reason. */
export function explainNoRecord(game: Game): string | undefined {
  if (game.seed && isReplay(game))
    return 'You have used this seed before, so this replay sets no record and counts as no win.';
  return canSetRecord(game) ? undefined : NO_RECORD[game.origin];
}

/** Why this daily game cannot extend the streak however it ends, if there is a reason. */
export function explainNoStreak(game: Game): string | undefined {
  const reason = whyNoStreak(game);
  const sentences = {
    replay: 'You have played this code before, and only the first attempt counts.',
    late: 'This date is past, so it does not count toward your streak.',
  };
  return reason && sentences[reason];
}
