import { parseSignature } from '@codebreaker/engine/results/share';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import { DODGE_FLAG, type Options } from '../input/options.ts';
import { findPastGame, NUMBER_FLAG } from '../input/past-game.ts';
import { renderShare } from '../render/share.ts';

export function define(command: Command, app: App): void {
  command
    .description('your last game as text to paste, without spoilers')
    .option(...NUMBER_FLAG)
    .option(...DODGE_FLAG)
    .option('--name <name>', 'your name, which a friend sees once they have played', parseSignature)
    .action(async (options: Options & { name?: string }) => {
      const { game } = findPastGame(app, options);
      app.screen.print(await renderShare(app, game, options.name));
    });
}
