import type { Command } from 'commander';
import type { App } from '../context.ts';
import { findPastGame, NUMBER_FLAG } from '../past-game.ts';
import { renderShare } from '../render/share.ts';

export function addShare(program: Command, app: App): void {
  program
    .command('share')
    .description('your last game as text to paste, without spoilers')
    .option(...NUMBER_FLAG)
    .action(async ({ number }: { number?: number }) => {
      const { game } = findPastGame(app, number);
      app.screen.print(await renderShare(app, game));
    });
}
