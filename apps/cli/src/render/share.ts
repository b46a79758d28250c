import type { Game } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { sharedCodeOf, shareText } from '@codebreaker/engine/results/share';
import { playedIn } from '@codebreaker/referee';
import type { App } from '../context.ts';

export async function renderShare(app: App, game: Game, name?: string): Promise<string> {
  const { games, reviews } = app.referee();
  // Without the coach, the result is still worth sharing.
  const review = game.clues.length > 0 ? await reviews.ofPlayed(playedIn(game)).catch(() => undefined) : undefined;
  await games.noteShared(game);
  return shareText(game, () => renderInvitation(app, game, name), review);
}

/** The command that plays a finished game's code, and then sets the two games side by side. */
export function renderInvitation(app: App, game: Game, name?: string): string {
  if (isDodged(game)) return `${app.commandName} play --dodge --board ${game.rules.key}`;
  const [flag, value] = sharedCodeOf(game);
  const rows = app.referee().friends.rowsToShare(game, name);
  return `${app.commandName} play --${flag} ${value}${rows ? ` --vs ${rows}` : ''}`;
}
