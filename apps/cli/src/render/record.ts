import type { Rules } from '@codebreaker/engine';
import type { HighScore } from '@codebreaker/engine/results/high-score';
import { nameBoard } from '@codebreaker/engine/words/board';
import { namePlayer } from '@codebreaker/engine/words/game';
import { say, type Sentence } from '@codebreaker/messages';

export function describeRecord(rules: Rules, record: HighScore | undefined): Sentence {
  const board = nameBoard(rules);
  return record
    ? say('terminal.record', { board, name: namePlayer(record.name), score: record.score })
    : say('terminal.noRecord', { board });
}
