import { formatPhrase, type Game } from '@codebreaker/engine';
import { describeGame, describeOutcome } from '@codebreaker/engine/words/game';
import { listOf } from '@codebreaker/engine/words';
import type { RowVerdict } from '@codebreaker/referee';
import { nameBet } from '@codebreaker/solver/words/bets/label';
import { describeLastRow } from '../board/peg.ts';
import type { Change } from '../shell/session-controller.ts';

// What a screen reader is told of a game.

export function describeChange(game: Game, change: Change): string {
  if (change.kind === 'opened') return `Now playing ${describeGame(game)}.`;
  const hint = change.hint;
  const label = hint?.piece ? `${nameBet(hint.piece)}. ` : '';
  const news = hint ? label + formatPhrase(game.rules, hint.text) : describeLastRow(game.rules, game.clues);
  // The focus goes past the result to what comes next, so the result is told here.
  return game.status === 'playing' ? news : `${news} Game over: ${describeOutcome(game)}.`;
}

export function describeVerdicts(verdicts: readonly RowVerdict[]): string {
  const objecting = verdicts.flatMap(({ agrees }, index) => (agrees ? [] : index + 1));
  if (objecting.length === 0) return 'Your guess fits every row.';
  return `Your guess does not fit ${objecting.length > 1 ? 'rows' : 'row'} ${listOf(objecting)}.`;
}
