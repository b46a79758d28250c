import { pinsOf, type Pin } from '../feedback.ts';
import { gameIdOf } from '../ids/game-id.ts';
import { describeGame, describeOutcome } from '../words/game.ts';
import type { Game } from '../game.ts';
import { parseName } from './high-score.ts';

/** The name to put on a shared result. A blank one is none. */
export const parseSignature = (text: string): string => text.trim() && parseName(text);

const PIN_EMOJI: Record<Pin, string> = { R: '⚫', W: '⚪', O: '➖' };

/** The link parameter, or the flag, that leads a friend to a game's code, and its value. */
export function sharedCodeOf(game: Game): [parameter: 'daily' | 'game', value: string] {
  return game.daily ? ['daily', game.daily] : ['game', gameIdOf(game)];
}

/**
 * The result, each row's key pegs without colors, and the cost if there is a review to give it.
 * `invite` turns a parameter into the app's link or command.
 */
export function shareText(
  game: Game,
  invite: (parameter: 'daily' | 'game', value: string) => string,
  review?: { readonly loss: number; readonly exact: boolean },
): string {
  return [
    `Codebreaker ${describeGame(game)}: ${describeOutcome(game)}`,
    ...game.clues.map((clue) =>
      pinsOf(game.rules.pegs, clue)
        .map((pin) => PIN_EMOJI[pin])
        .join(''),
    ),
    ...(review ? [`Cost ${review.exact ? '' : 'about '}${review.loss.toFixed(2)} (0 is perfect play)`] : []),
    invite(...sharedCodeOf(game)),
  ].join('\n');
}
