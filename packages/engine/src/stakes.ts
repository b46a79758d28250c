import { say, type Sentence } from '@codebreaker/messages';
import { whyNoStreak } from './results/daily-streak.ts';
import { isReplay } from './game-kind.ts';
import type { Game } from './game.ts';
import { canSetRecord } from './results/high-score.ts';

// Tells a player what a game does not count for.

/** Why this game cannot set a record however it ends, if there is a reason. */
export function explainNoRecord(game: Game): Sentence | undefined {
  if (isReplay(game)) return say('game.stake.replay', { isSeeded: Boolean(game.seed) });
  if (canSetRecord(game)) return undefined;
  return say('game.stake.noRecord', { origin: game.origin });
}

/** Why this daily game cannot extend the streak however it ends, if there is a reason. */
export function explainNoStreak(game: Game): Sentence | undefined {
  const reason = whyNoStreak(game);
  return reason && say(`game.noStreak.${reason}`);
}
