import { InputError, type Game } from '@codebreaker/engine';
import { sharedRowsIn } from '@codebreaker/engine/game-request';
import { playedIn, RECEIPTS, type Friend, type GameChoice, type Played } from '@codebreaker/referee';
import type { App } from '../../context.ts';
import { renderCode } from '../../render/board.ts';
import { printComparison } from '../../render/comparison.ts';
import { renderInvitation } from '../../render/share.ts';

export const VS_FLAG = ['--vs <rows>', "a friend's rows, as their shared result has them"] as const;

interface LinkOptions {
  readonly game?: string;
  readonly daily?: string | true;
  readonly vs?: string;
}

/** The friend's rows, from their own flag or from a whole link. */
export function rowsIn({ game, daily, vs }: LinkOptions): string | undefined {
  if (vs !== undefined && (game ?? daily) === undefined)
    throw new InputError('--vs needs the code that those rows were played against. Copy the whole command.');
  return vs ?? sharedRowsIn(game ?? '');
}

/** Takes in the rows that came with a challenge. Returns true if its code has been played, and the comparison shown. */
export async function answerLink(app: App, choice: GameChoice, options: LinkOptions): Promise<boolean> {
  const rows = rowsIn(options);
  if (rows === undefined) return false;
  const { screen } = app;
  const receipt = app.referee().friends.receive(choice, rows);
  if (receipt.kind === 'played') {
    screen.print(`You have played this code: ${renderCode(screen, receipt.game.rules, receipt.game.secret!)}`, '');
    await printBeside(app, playedIn(receipt.game), receipt.friend);
    if (!receipt.isAnswer) screen.suggest('Send your game back', renderInvitation(app, receipt.game));
    return true;
  }
  if (receipt.kind === 'shown') {
    await printBeside(app, receipt.played, receipt.friend);
    return true;
  }
  if (receipt.kind === 'damaged') screen.complain(RECEIPTS.damaged);
  else if (receipt.kind !== 'own-link') screen.say(RECEIPTS[receipt.kind]);
  if ('played' in receipt) {
    const code = choice !== 'today' && choice.origin === 'daily' ? `"?daily=${choice.daily}"` : receipt.id;
    screen.suggest('To look', app.commandLine(`review --game ${code} --vs ${receipt.rows}`));
  }
  return false;
}

/** Sets a game beside a friend's, or else the coach's. */
export async function printBeside(app: App, played: Played, friend?: Friend): Promise<void> {
  printComparison(app.screen, played.rules, await app.referee().comparisons.compare(played, friend));
}

/** Sets a finished game beside that of the latest friend who has sent theirs, if any has, and offers a link back. */
export async function printLatestFriend(app: App, game: Game): Promise<void> {
  const [friend] = app.referee().friends.of(game);
  if (!friend) return;
  await printBeside(app, playedIn(game), friend);
  if (game.clues.length > 0) app.screen.suggest('Send your game back', renderInvitation(app, game));
  app.screen.print('');
}
