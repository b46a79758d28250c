import { plural, type HighScore, type Rules, type Streak } from '@codebreaker/engine';

export function describeRecord(rules: Rules, record: HighScore | undefined): string {
  return record
    ? `Highest score on ${rules.key}: ${record.name}, ${plural(record.score, 'guess')}`
    : `No record on ${rules.key} yet. Win a game to set one.`;
}

export function describeDailyStreak({ current, best }: Streak): string {
  return `Daily streak: ${plural(current, 'day')} (best ${best})`;
}
