import { attempt, beats, parseBoard, type HighScore, type Rules } from '@codebreaker/engine/parts';
import type { Adapter } from './adapter.ts';
import { readDocument, readForUpdate } from './document.ts';
import { formatHighScore, parseHighScore } from './high-score-text.ts';

export interface Submission {
  /** False if the record on file is as good, which can happen while a player is typing their name. */
  readonly saved: boolean;
  readonly record: HighScore;
  readonly where: string;
  /** Where a damaged record was moved to. */
  readonly keptAt?: string;
}

export interface HighScores {
  read(rules: Rules): HighScore | undefined;
  /**
   * Saves the score if it beats the record, or if the record is still `own`, which puts another name on it.
   * Reading, comparing and writing happen under one lock.
   */
  submit(rules: Rules, entry: HighScore, own?: HighScore): Promise<Submission>;
  /** The boards that have a record. */
  boards(): Rules[];
}

const nameOf = (rules: Rules) => (rules.key === 'mini' ? 'highscore.txt' : `highscore-${rules.key}.txt`);

export function createHighScores(adapter: Adapter): HighScores {
  return {
    read: (rules) => readDocument(adapter, nameOf(rules), (text) => parseHighScore(rules, text)),

    submit(rules, entry, own) {
      const name = nameOf(rules);
      const where = adapter.where(name);
      return adapter.lock(name, () => {
        const { value: record, keptAt } = readForUpdate(adapter, name, (text) => parseHighScore(rules, text));
        const isOwn = record?.name === own?.name && record?.score === own?.score;
        if (record && !isOwn && !beats(entry.score, record)) return { saved: false, record, where };
        adapter.write(name, formatHighScore(entry));
        return { saved: true, record: entry, where, keptAt };
      });
    },

    boards: () => adapter.list('highscore').sort().flatMap(boardsNamedBy),
  };
}

export function describeSubmission({ saved, where, keptAt }: Submission): string {
  if (!saved) return 'Another game has just done as well, so its record stands.';
  return `New record saved to ${where}${keptAt ? `\nThe record there could not be read, and is kept as ${keptAt}` : ''}`;
}

/** Players keep their own files beside ours, such as `highscore-old.txt`: those belong to no board. */
function boardsNamedBy(name: string): Rules[] {
  const rules = attempt(() => parseBoard(/^highscore-(.+)\.txt$/.exec(name)?.[1] ?? 'mini'));
  return rules && nameOf(rules) === name ? [rules] : [];
}
