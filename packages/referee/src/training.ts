import { readCalendar } from './games/calendar.ts';
import { createCards } from './games/card.ts';
import { createComparisons } from './games/comparison.ts';
import { createPractice } from './exercise/practice.ts';
import { createMatches } from './matches/matches.ts';
import { createPuzzles } from './puzzles/puzzles.ts';
import { createPlayReferee, type PlayReferee } from './referee.ts';
import type { Services } from './services.ts';

export type Referee = ReturnType<typeof createReferee>;

/** The parts of the referee that a plain game does not need, which the web keeps off its first screen. */
export function createTraining(services: Services, { reviews }: PlayReferee) {
  const puzzles = createPuzzles(services);
  const practice = createPractice(services, reviews);
  /** The courses, the player's skill and what to do next. The lessons are long, so they load when asked for. */
  const train = async () => (await import('./train/train.ts')).createTrain(services, { puzzles, practice, reviews });
  return {
    matches: createMatches(services, reviews),
    puzzles,
    practice,
    train,
    calendar: (month?: string) => readCalendar(services, puzzles.solvedDates(), month),
    cards: createCards(services, train),
    comparisons: createComparisons(services, reviews),
  };
}

/** The whole referee. */
export function createReferee(services: Services) {
  const referee = createPlayReferee(services);
  return { ...referee, ...createTraining(services, referee) };
}
