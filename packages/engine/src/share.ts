import { nameBoard } from './board-words.ts';
import type { Pin } from './feedback.ts';
import { formatGameId } from './game-id.ts';
import { kindOf } from './game-kind.ts';
import type { Game } from './game.ts';
import { plural } from './words.ts';

const PIN_EMOJI: Record<Pin, string> = { R: '⚫', W: '⚪', O: '➖' };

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

export function gameIdOf(game: Game): string {
  return formatGameId(game.rules, game.snapshot().secret);
}

/** The result and each row's key pegs, without colors. `invite` turns a parameter into the app's link or command. */
export function shareText(game: Game, invite: (parameter: 'daily' | 'game', value: string) => string): string {
  return [
    `Codebreaker ${describeGame(game)}: ${describeOutcome(game)}`,
    ...game.board().pins.map((pins) => pins.map((pin) => PIN_EMOJI[pin]).join('')),
    game.daily ? invite('daily', game.daily) : invite('game', gameIdOf(game)),
  ].join('\n');
}
