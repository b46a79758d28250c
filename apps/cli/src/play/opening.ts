import { answersRequest, describeGame, isUntouched, plural, type Game } from '@codebreaker/engine';
import type { App } from '../context.ts';
import type { Prompt } from '../prompt.ts';
import type { Plan } from './menu.ts';

/** The unfinished game that the first game of this run could be. */
export function findResumable(app: App, plan: Plan): Game | undefined {
  const unfinished = app.store().games.unfinished(plan.isSpecific ? plan.first : undefined);
  const begun = unfinished.filter((game) => !isUntouched(game));
  if (plan.resume) return begun[0] ?? unfinished[0];
  return begun.find((game) => answersRequest(game, plan.first)) ?? begun[0];
}

/** The first game of a run: an unfinished one, if there is one and the player wants it, or else a new one. */
export async function openGame(app: App, prompt: Prompt, plan: Plan): Promise<Game | undefined> {
  const { games } = app.store();
  const start = () => games.start(plan.first, plan.random);
  if (!plan.resume && !prompt.interactive) return start();

  const game = findResumable(app, plan);
  if (plan.resume) {
    if (!game) app.screen.say('There is no unfinished game to resume, so here is a new one.');
    return game ?? start();
  }
  if (!game) return start();
  // A new game takes the place of one like it, and leaves any other kind waiting.
  const isReplaced = answersRequest(game, plan.first);
  app.screen.say(
    `You have an unfinished game: ${describeGame(game)}, ${plural(game.clues.length, 'guess')} so far. ` +
      (isReplaced ? 'Starting a new one gives it up.' : 'It will keep if you start another.'),
  );
  const resume = await prompt.confirm('Continue it?', true);
  if (resume === undefined) return undefined;
  app.screen.print('');
  if (resume) return game;
  if (isReplaced) games.abandon(game);
  return start();
}
