import type { Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import type { HighScore } from '@codebreaker/engine/results/high-score';
import type { Streak } from '@codebreaker/engine/results/stats';
import { plural } from '@codebreaker/engine/words';

export function describeRecord(rules: Rules, record: HighScore | undefined): string {
  return record
    ? `Highest score on ${nameBoard(rules)}: ${record.name}, ${plural(record.score, 'guess')}`
    : `No record on ${nameBoard(rules)} yet. Win a game to set one.`;
}

export function describeDailyStreak({ current, best }: Streak): string {
  return `Daily streak: ${plural(current, 'day')} (best ${best})`;
}
