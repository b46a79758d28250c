import type { Game } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { shareText } from '@codebreaker/engine/share';
import { playedIn } from '@codebreaker/referee';
import type { App } from '../context.ts';

export async function renderShare(app: App, game: Game): Promise<string> {
  const { games, reviews } = app.referee();
  // Without the coach, the result is still worth sharing.
  const review = game.clues.length > 0 ? await reviews.ofPlayed(playedIn(game)).catch(() => undefined) : undefined;
  await games.noteShared(game);
  const flags = (parameter: string, value: string) =>
    isDodged(game) ? `--dodge --board ${game.rules.key}` : `--${parameter} ${value}`;
  return shareText(game, (parameter, value) => `${app.commandName} play ${flags(parameter, value)}`, review);
}
