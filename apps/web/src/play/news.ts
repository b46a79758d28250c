import type { Clue, Game } from '@codebreaker/engine';
import { describeGame, describeOutcome } from '@codebreaker/engine/words/game';
import { list, say, sentences, textOf } from '@codebreaker/messages';
import { tallyOf, type Draft } from '@codebreaker/solver/bets';
import { describeLastRow } from '../ui/peg.ts';
import type { Change } from '../shell/session-controller.ts';

// What a screen reader is told of a game.

export function describeChange(game: Game, { kind, hint }: Change): string {
  if (kind === 'opened') return textOf(say('game.nowPlaying', { game: describeGame(game) }));
  const news = hint
    ? sentences(hint.praise && say('common.stop', { words: hint.praise }), hint.text)
    : describeLastRow(game.rules, game.clues);
  // The focus goes past the result to what comes next, so the result is told here.
  return textOf(sentences(news, game.status !== 'playing' && say('game.over', { outcome: describeOutcome(game) })));
}

export function describeTallies(clues: readonly Clue[], draft: Draft): string {
  const objecting = clues.flatMap((clue, index) => (tallyOf(clue, draft).verdict === 'objects' ? index + 1 : []));
  if (objecting.length === 0 && draft.includes(null)) return '';
  return textOf(say('game.tallies', { rows: list('and', objecting) }));
}
