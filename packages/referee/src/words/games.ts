import type { Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { isOn, statsOf, type PastGame } from '@codebreaker/engine/results/stats';
import { list, say, sentences, type Sentence } from '@codebreaker/messages';
import type { NewRecord } from '../games/records.ts';

export function describeNewRecord({ where, keptAt }: NewRecord): Sentence {
  return list('lines', [say('storage.recordSaved', { where }), keptAt && say('storage.recordKept', { keptAt })]);
}

/** What a look at two games would cost someone who has not played their code. */
export const warnOfLooking = (isDaily: boolean): Sentence => say('game.looking', { isDaily });

/** What to say before the first guess. */
export function introduceDodger({ pegs, colors, repeats }: Rules): Sentence {
  return sentences(say('game.dodger'), pegs === 4 && colors.length === 6 && repeats && say('game.dodger.classic'));
}

export function describeDodgerResults(rules: Rules, history: readonly PastGame[]): Sentence {
  const games = history.filter(isOn(rules));
  const { played, won } = statsOf(games);
  const best = statsOf(games.filter(({ game }) => !game.hinted)).histogram.findIndex(Boolean) + 1;
  return say('game.dodger.results', { board: nameBoard(rules), played, won, best });
}
