import { describeFeedback, describeGame, describeOutcome, formatPhrase, type Game } from '@codebreaker/engine';
import { nameCode } from '../board/peg.ts';
import type { Change } from './game-controller.ts';

// What a screen reader is told of a game.

export function describeLastRow({ rules, clues }: Game): string {
  const last = clues.at(-1);
  return last ? `Row ${clues.length}: ${nameCode(rules, last.guess)}. ${describeFeedback(last)}.` : '';
}

export function describeChange(game: Game, change: Change): string {
  if (change.kind === 'opened') return `Now playing ${describeGame(game)}.`;
  const hint = change.kind === 'moved' && change.hint;
  const news = hint ? formatPhrase(game.rules, hint.text) : describeLastRow(game);
  // The focus goes past the result to what comes next, so the result is told here.
  return game.status === 'playing' ? news : `${news} Game over: ${describeOutcome(game)}.`;
}
