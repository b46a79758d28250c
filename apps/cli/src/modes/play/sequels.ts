import type { Game } from '@codebreaker/engine';
import { actionsAfter, playedIn, type Card } from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver';
import { lessonForHabit } from '@codebreaker/solver/coach/course/courses';
import type { App } from '../../context.ts';
import { playExercise } from '../train/exercises.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { printReview } from '../../render/review.ts';
import { renderShare } from '../../render/share.ts';

/** Something to do with the game that has just ended, by typing a word at the menu. */
export interface Sequel {
  readonly word: string;
  /** What follows the word where it is offered. */
  readonly purpose?: string;
  run(): Promise<unknown> | void;
}

/** What helps most comes first, unless sharing is the main thing to do. */
export function sequelsOf(app: App, prompt: Prompt, game: Game, review?: Review, card?: Card): Sequel[] {
  const { screen } = app;
  const played = playedIn(game);
  const row = card?.mends;
  const lesson = row && lessonForHabit(review!.rows[row - 1]!.lesson?.habit ?? 'other');
  const sequels: Sequel[] = [];
  if (row && card.retry) {
    const run = async () => playExercise(app, prompt, await app.referee().practice.fromReview(played, row));
    sequels.push({ word: 'retry', purpose: ` (row ${row})`, run });
  }
  if (lesson) {
    const run = async () => {
      const [{ playLesson }, train] = await Promise.all([import('../train/tasks.ts'), app.referee().train()]);
      await playLesson({ app, prompt, train }, train.lesson(lesson.id), false);
    };
    sequels.push({ word: 'lesson', run });
  }
  if (review) sequels.push({ word: 'review', run: () => printReview(screen, played, review) });
  const share = { word: 'share', run: async () => screen.print(await renderShare(app, game)) };
  return actionsAfter(game)[0] === 'share' ? [share, ...sequels] : [...sequels, share];
}
