import { say, type Sentence, type Value } from '@codebreaker/messages';
import { isReplay } from '../game-kind.ts';
import { ANONYMOUS } from '../results/high-score.ts';
import { hasLimit, NAMED_BOARDS, type Rules } from '../rules.ts';
import { nameBoard } from './board.ts';
import type { Game } from '../game.ts';

/** "won in 5 guesses, with hints". */
export function describeOutcome({ status, clues, hinted }: Game): Sentence {
  return say('common.outcome', { status, count: clues.length, hinted });
}

/** "classic", "daily 2026-12-25", "mini challenge" or "challenge on 4 pegs, 7 colors". */
export function describeGame(game: Pick<Game, 'rules' | 'origin' | 'daily'>): Sentence {
  const { rules, daily } = game;
  const name = daily ? say('common.daily', { date: daily }) : nameBoard(rules);
  const kind = isReplay(game) ? 'replay' : game.origin;
  return daily || NAMED_BOARDS.includes(rules.key)
    ? say('common.game', { name, kind })
    : say('common.gameOn', { name, kind });
}

/** A name as it is stored, or the word for having none. */
export const namePlayer = (name: string): Value => (name === ANONYMOUS ? say('common.anonymous') : name);

/** "Guess 3", or on a board with a limit "Guess 3 of 10". */
export const nameTurn = (rules: Rules, row: number): Sentence =>
  hasLimit(rules) ? say('common.turnOf', { row, limit: rules.limit }) : say('common.turn', { row });
