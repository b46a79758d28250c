import type { Game } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { sharedCodeOf, shareText } from '@codebreaker/engine/results/share';
import { rowsToShare, type Friend } from '@codebreaker/referee';
import type { App } from '../context.ts';
import { text } from '../terminal/words.ts';

export async function renderShare(app: App, game: Game, name?: string): Promise<string> {
  await app.referee.games.noteShared(game);
  return text(shareText(game, renderInvitation(app, game, name)));
}

/** The command that plays a finished game's code, and then sets the two games side by side. */
export function renderInvitation(app: App, game: Game, name?: string, backTo?: Friend): string {
  if (isDodged(game)) return `${app.commandName} play --dodge --board ${game.rules.key}`;
  const [flag, value] = sharedCodeOf(game);
  const rows = rowsToShare(game, name, backTo);
  return `${app.commandName} play --${flag} ${value}${rows ? ` --vs ${rows}` : ''}`;
}
