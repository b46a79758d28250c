import type { Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { localDate } from '@codebreaker/engine/calendar';
import { matchRules, type Match, type Strength } from '@codebreaker/engine/match';
import { plural } from '@codebreaker/engine/words';
import type { MatchState } from '@codebreaker/storage';
import { leadersOf } from '../games/comparison.ts';
import type { PlayerFigures } from '../matches/matches.ts';
import { statusOfMatch } from '../matches/mode.ts';
import { describeCost, describeLeaders } from './comparison.ts';

export const STRENGTH_WORDS: Record<Strength, string> = {
  beginner: 'remembers only its last two rows',
  steady: 'plays any code that fits every row',
  expert: "plays the coach's best guess",
};

export function explainScoring(rules: Rules): string {
  const { limit } = matchRules(rules);
  return `The codemaker scores a point for each guess, or ${limit + 1} if the code is not broken in ${limit} or is given up. The higher total wins.`;
}

/** "Ada 3, Grace 11". */
export function describeScore({ players, score }: Match): string {
  return players.map(({ name }, player) => `${name} ${score[player]}`).join(', ');
}

/** What a list of matches says of one, beside its score. */
export function describeMatch(state: MatchState): string {
  const { rules, games, length, awaits, startedAt } = state.match;
  const game = games.length + Number(awaits === 'code');
  const progress = {
    finished: `${length} games, finished`,
    playing: `at game ${game} of ${length}`,
    abandoned: `ended early, at game ${game} of ${length}`,
  };
  return `${localDate(new Date(startedAt))}, ${nameBoard(rules)}, ${progress[statusOfMatch(state)]}`;
}

/** How a finished game went, and what it scored. */
export function describeTurn({ players }: Match, { game, maker, breaker, points }: Match['games'][number]): string {
  const guesses = plural(game.clues.length, 'guess');
  const deed =
    game.status === 'won' ? `broke the code in ${guesses}` : game.status === 'lost' ? 'ran out of guesses' : 'gave up';
  return `${players[breaker]!.name} ${deed}, so ${players[maker]!.name} scores ${points}.`;
}

export function describeWinner({ players, winner }: Match): string {
  return winner === undefined ? 'The match is a tie' : `${players[winner]!.name} wins the match`;
}

/** Who played better, and who was luckier. */
export function compareFigures({ players }: Match, figures: readonly PlayerFigures[]): string {
  const [first, second] = figures as [PlayerFigures, PlayerFigures];
  if (first.gaveUp || second.gaveUp)
    return 'A game that was given up costs only the rows played, so the costs do not compare.';
  const names = players.map(({ name }) => name);
  return describeLeaders(leadersOf(first, second), names);
}

export const describeCosts = ({ players }: Match, figures: readonly PlayerFigures[]): string[] =>
  figures.map((own, player) => describeCost(players[player]!.name, own, own.exact));
