import { list, say, type Sentence } from '@codebreaker/messages';
import { pinsOf, type Pin } from '../feedback.ts';
import { gameIdOf } from '../ids/game-id.ts';
import { describeGame, describeOutcome } from '../words/game.ts';
import type { Game } from '../game.ts';
import { parseName } from './high-score.ts';

/** The name to put on a shared result. A blank one is none. */
export const parseSignature = (text: string): string => text.trim() && parseName(text);

/** Black and white would each vanish in one kind of chat. These differ in shape too, and the dot takes the text's color. */
const PIN_SIGNS: Record<Pin, string> = { R: '🟩', W: '🟡', O: '·' };

/** The link parameter, or the flag, that leads a friend to a game's code, and its value. */
export function sharedCodeOf(game: Game): [parameter: 'daily' | 'game', value: string] {
  return game.daily ? ['daily', game.daily] : ['game', gameIdOf(game)];
}

/** The result, each row's key pegs without its colors, and the app's link or command that plays the code. */
export function shareText(game: Game, invitation: string): Sentence {
  const rows = game.clues.map((clue) => pinsOf(game.rules.pegs, clue).map((pin) => PIN_SIGNS[pin]));
  return list('lines', [
    say('results.shared', { what: describeGame(game), outcome: describeOutcome(game) }),
    ...rows.map((signs) => signs.join('')),
    rows.length > 0 && say('results.sharedKey', { correct: PIN_SIGNS.R, misplaced: PIN_SIGNS.W }),
    invitation,
  ]);
}
