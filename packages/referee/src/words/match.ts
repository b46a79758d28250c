import type { Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { localDate } from '@codebreaker/engine/calendar';
import { matchRules, type Match, type Player, type Strength } from '@codebreaker/engine/match';
import { namePlayer } from '@codebreaker/engine/words/game';
import { list, say, sentences, type Sentence, type Value } from '@codebreaker/messages';
import type { MatchState } from '@codebreaker/storage';
import { leadersOf } from '../games/comparison.ts';
import type { PlayerFigures } from '../matches/matches.ts';
import { statusOfMatch } from '../matches/mode.ts';
import { describeCost, describeLeaders } from './comparison.ts';

/** A computer's stored name is an ID. Two of them are told apart by their letters. */
export function nameOfPlayer({ name, strength }: Player): Value {
  return strength ? sentences(say('common.computer'), name.split(' ')[1]) : namePlayer(name);
}

export const describeStrength = (strength: Strength): Sentence => say('match.strength', { strength });

export function explainScoring(rules: Rules): Sentence {
  const { limit } = matchRules(rules);
  return say('match.scoring', { limit, most: limit + 1 });
}

/** "Ada 3, Grace 11". Each name is set apart, since one that runs from right to left would carry the numbers with it. */
export function describeScore({ players, score }: Match): Sentence {
  return list(
    'comma',
    players.map((player, place) => say('common.points', { name: nameOfPlayer(player), points: score[place]! })),
  );
}

/** What a list of matches says of one, beside its score. */
export function describeMatch(state: MatchState): Sentence {
  const { rules, games, length, awaits, startedAt } = state.match;
  const game = games.length + Number(awaits === 'code');
  const progress = say('match.progress', { status: statusOfMatch(state), game, length });
  return list('comma', [localDate(new Date(startedAt)), nameBoard(rules), progress]);
}

/** How a finished game went, and what it scored. */
export function describeTurn({ players }: Match, { game, maker, breaker, points }: Match['games'][number]): Sentence {
  return say('match.turn', {
    breaker: nameOfPlayer(players[breaker]!),
    maker: nameOfPlayer(players[maker]!),
    status: game.status,
    count: game.clues.length,
    points,
  });
}

export function describeWinner({ players, winner }: Match): Sentence {
  return winner === undefined ? say('match.tie') : say('match.winner', { name: nameOfPlayer(players[winner]!) });
}

/** Who played better, and who was luckier. */
export function compareFigures({ players }: Match, figures: readonly PlayerFigures[]): Sentence {
  const [first, second] = figures as [PlayerFigures, PlayerFigures];
  if (first.gaveUp || second.gaveUp) return say('match.noComparison');
  return describeLeaders(leadersOf(first, second), players.map(nameOfPlayer));
}

export const describeCosts = ({ players }: Match, figures: readonly PlayerFigures[]): Sentence[] =>
  figures.map((own, player) => describeCost(nameOfPlayer(players[player]!), own, own.exact));
