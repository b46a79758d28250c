import type { Game } from '@codebreaker/engine';
import { describeGame } from '@codebreaker/engine/words/game';
import { say } from '@codebreaker/messages';
import { describeScore } from '@codebreaker/referee';
import { referee } from '../services/store.ts';
import { training } from '../services/training.ts';
import { foldedList } from '../ui/folded-list.ts';

/** All that waits to be played on, beside the game on screen. It reads storage, so it is not made at every render. */
export function unfinishedCard(current: Game, resume: (game: Game) => void) {
  const match = training.matches.unfinished()?.match;
  const games = referee.games.waiting(current).map((game) => ({
    name: say('game.continue', { name: describeGame(game) }),
    detail: say('common.guesses', { count: game.clues.length }),
    open: () => resume(game),
  }));
  const matches = (match ? [match] : []).map((match) => ({
    name: say('game.continue', { name: say('game.theMatch') }),
    detail: describeScore(match),
    open: () => location.assign('./?view=match'),
  }));
  return foldedList(say('game.unfinished'), [...matches, ...games]);
}
