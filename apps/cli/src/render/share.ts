import { shareText, type Game } from '@codebreaker/engine';
import type { App } from '../context.ts';

export async function renderShare(app: App, game: Game): Promise<string> {
  // Without the coach, the result is still worth sharing.
  const review =
    game.clues.length > 0
      ? await app
          .referee()
          .review(game)
          .catch(() => undefined)
      : undefined;
  const flags = (parameter: string, value: string) =>
    app.isDodging ? `--dodge --board ${game.rules.key}` : `--${parameter} ${value}`;
  return shareText(game, (parameter, value) => `${app.commandName} play ${flags(parameter, value)}`, review);
}
