import type { GameRequest } from '@codebreaker/engine';
import { describeGame } from '@codebreaker/engine/words/game';
import { say } from '@codebreaker/messages';
import type { GameChoice, GameSession } from '@codebreaker/referee';
import type { App } from '../../context.ts';
import type { Prompt } from '../../terminal/prompt.ts';

/** What the flags of `play` come to. */
export interface Plan {
  /** The first game. Later ones have random codes, or the dodger again, on the same board. */
  readonly first: GameChoice;
  /** Whether the flags say anything about which game that is. If not, any unfinished game will do. */
  readonly isSpecific: boolean;
  /** Gives a request the seed's next code. */
  readonly seeded?: (request: GameRequest) => GameRequest;
  readonly resume?: true;
  readonly warn?: true;
  readonly name?: string;
}

export function startGame(app: App, { seeded }: Plan, choice: GameChoice): GameSession {
  return app.referee.games.start(seeded && choice !== 'today' ? seeded(choice) : choice);
}

/** The first game of a run: an unfinished one, if there is one and the player wants it, or else a new one. */
export async function openGame(app: App, prompt: Prompt, plan: Plan): Promise<GameSession | undefined> {
  const { games } = app.referee;
  const start = () => startGame(app, plan, plan.first);
  if (plan.resume) {
    const game = games.resumable(plan.first, plan.isSpecific);
    if (!game) app.screen.say(say('terminal.noneToResume'));
    return game ? games.resume(game) : start();
  }
  const offer = prompt.interactive ? games.offer(plan.first, plan.isSpecific) : undefined;
  if (!offer) return start();

  const { game, isReplaced, isOnlyWay } = offer;
  if (isOnlyWay) return games.resume(game);
  app.screen.say(say('terminal.unfinished', { game: describeGame(game), count: game.clues.length, isReplaced }));
  const resume = await prompt.confirm(say('terminal.continue'), true);
  if (resume === undefined) return undefined;
  app.screen.print('');
  if (resume) return games.resume(game);
  if (isReplaced) await games.abandon(game);
  return start();
}
