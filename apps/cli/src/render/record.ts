import { plural, type HighScore, type Rules } from '@codebreaker/engine';

export function describeRecord(rules: Rules, record: HighScore | undefined): string {
  return record
    ? `Highest score on ${rules.key}: ${record.name}, ${plural(record.score, 'round')}`
    : `No record on ${rules.key} yet. Win a game to set one.`;
}
