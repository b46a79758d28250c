import type { Game } from '@codebreaker/engine';
import { list, say, type Sentence } from '@codebreaker/messages';
import { actionsAfter, playedIn, type Card } from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver/coach';
import { lessonForHabit } from '@codebreaker/solver/courses';
import type { App } from '../../context.ts';
import { playExercise } from '../train/exercises.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { printPegExplanation, printReview, printReviewRow } from '../../render/review.ts';
import { renderShare } from '../../render/share.ts';
import { printBeside } from './friends.ts';

/** Something to do with the game that has just ended, by typing a word at the menu. */
export interface Sequel {
  readonly word: string;
  /** What it is about, if the word does not say. */
  readonly purpose?: Sentence;
  /** `flags` is what was typed after the word. */
  run(flags: string): Promise<unknown> | void;
}

/** What helps most comes first, unless sharing is the main thing to do. */
export function sequelsOf(app: App, prompt: Prompt, game: Game, review?: Review, card?: Card): Sequel[] {
  const { screen } = app;
  const played = playedIn(game);
  const row = card?.mends;
  const lesson = row && lessonForHabit(review!.rows[row - 1]!.lesson?.habit ?? 'other');
  const sequels: Sequel[] = [];
  if (row && card.retry) {
    const run = async () => playExercise(app, prompt, await app.referee.practice.fromReview(played, row));
    sequels.push({ word: 'retry', purpose: say('common.rows', { rows: list('and', [row]) }), run });
  }
  if (lesson) {
    const run = async () => (await import('../train/drills.ts')).playLesson(app, prompt, lesson.id);
    sequels.push({ word: 'lesson', run });
  }
  if (review) sequels.push({ word: 'review', run: (flags) => showReview(app, game, review, flags) });
  const share = { word: 'share', run: async () => screen.print(await renderShare(app, game)) };
  return actionsAfter(game)[0] === 'share' ? [share, ...sequels] : [...sequels, share];
}

/** The review suggests the flags of the `review` command, so they work here too. */
async function showReview(app: App, game: Game, review: Review, flags: string): Promise<void> {
  const { screen } = app;
  const { rules, clues, secret } = game;
  if (flags === '') return printReview(screen, playedIn(game), review);
  if (/^-*coach$/.test(flags)) return printBeside(app, app.referee.friends.beside(game), undefined);
  const [, flag, number] = /^-*(row|why|)[ =]*(\d+)$/.exec(flags) ?? [];
  const row = Number(number) - 1;
  const clue = clues[row];
  if (!clue) screen.complain(say('terminal.reviewFlags', { rows: clues.length }));
  else if (flag === 'why') printPegExplanation(screen, rules, secret!, clue.guess);
  else printReviewRow(screen, rules, review, row);
}
