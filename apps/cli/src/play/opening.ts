import { describeGame, plural, type Game } from '@codebreaker/engine';
import type { Session } from '@codebreaker/referee';
import type { App } from '../context.ts';
import type { Prompt } from '../prompt.ts';
import { wishToResume, type Plan } from './plan.ts';

/** The game that `--resume` continues. */
export function findResumable(app: App, plan: Plan): Game | undefined {
  return app.referee().resumable(wishToResume(plan));
}

/** The first game of a run: an unfinished one, if there is one and the player wants it, or else a new one. */
export async function openGame(app: App, prompt: Prompt, plan: Plan): Promise<Session | undefined> {
  const referee = app.referee();
  const start = () => referee.start(plan.first, plan.random);
  if (plan.resume) {
    const game = findResumable(app, plan);
    if (!game) app.screen.say('There is no unfinished game to resume, so here is a new one.');
    return game ? referee.resume(game) : start();
  }
  const offer = prompt.interactive ? referee.offer(plan.first, plan.isSpecific) : undefined;
  if (!offer) return start();

  const { game, isReplaced } = offer;
  app.screen.say(
    `You have an unfinished game: ${describeGame(game)}, ${plural(game.clues.length, 'guess')} so far. ` +
      (isReplaced ? 'Starting a new one gives it up.' : 'It will keep if you start another.'),
  );
  const resume = await prompt.confirm('Continue it?', true);
  if (resume === undefined) return undefined;
  app.screen.print('');
  if (resume) return referee.resume(game);
  if (isReplaced) await referee.abandon(game);
  return start();
}
