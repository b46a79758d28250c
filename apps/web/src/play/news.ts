import { formatPhrase, type Clue, type Game } from '@codebreaker/engine';
import { describeGame, describeOutcome } from '@codebreaker/engine/words/game';
import { listOf } from '@codebreaker/engine/words';
import { tallyOf, type Draft } from '@codebreaker/solver/bets';
import { describeLastRow } from '../board/peg.ts';
import type { Change } from '../shell/session-controller.ts';

// What a screen reader is told of a game.

export function describeChange(game: Game, change: Change): string {
  if (change.kind === 'opened') return `Now playing ${describeGame(game)}.`;
  const hint = change.hint;
  const label = hint?.praise ? `${hint.praise}. ` : '';
  const news = hint ? label + formatPhrase(game.rules, hint.text) : describeLastRow(game.rules, game.clues);
  // The focus goes past the result to what comes next, so the result is told here.
  return game.status === 'playing' ? news : `${news} Game over: ${describeOutcome(game)}.`;
}

export function describeTallies(clues: readonly Clue[], draft: Draft): string {
  const objecting = clues.flatMap((clue, index) => (tallyOf(clue, draft).verdict === 'objects' ? index + 1 : []));
  if (objecting.length === 0) return draft.includes(null) ? '' : 'Your guess fits every row.';
  return `Your guess does not fit ${objecting.length > 1 ? 'rows' : 'row'} ${listOf(objecting)}.`;
}
