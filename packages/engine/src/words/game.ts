import { nameBoard } from './board.ts';
import { kindOf } from '../game-kind.ts';
import type { Game } from '../game.ts';
import { plural } from '../words.ts';

const OUTCOMES = { playing: 'unfinished after', won: 'won in', lost: 'lost after', 'given-up': 'gave up after' };

/** "won in 5 guesses, with hints". */
export function describeOutcome(game: Game): string {
  return `${OUTCOMES[game.status]} ${plural(game.clues.length, 'guess')}${game.hinted ? ', with hints' : ''}`;
}

/** "classic", "daily 2026-12-25", "mini challenge" or "challenge on 4 pegs, 7 colors". */
export function describeGame(game: Pick<Game, 'rules' | 'origin' | 'daily'>): string {
  const { label } = kindOf(game);
  const name = game.daily ? `daily ${game.daily}` : nameBoard(game.rules);
  if (!label) return name;
  return game.daily || name === game.rules.key ? `${name} ${label}` : `${label} on ${name}`;
}
