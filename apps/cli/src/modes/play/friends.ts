import { InputError, type Game } from '@codebreaker/engine';
import { sharedRowsIn } from '@codebreaker/engine/game-request';
import { owesAnswer, RECEIPTS, warnOfLooking, type Finished, type Friend, type GameChoice } from '@codebreaker/referee';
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
    await printLatestFriend(app, receipt.game);
    return true;
  }
  if (receipt.kind === 'shown') {
    await printBeside(app, { played: receipt.played, friends: [receipt.friend] }, receipt.friend);
    return true;
  }
  if (receipt.kind === 'damaged') screen.complain(RECEIPTS.damaged);
  else if (receipt.kind !== 'own-link') screen.say(RECEIPTS[receipt.kind]);
  if ('played' in receipt) {
    const request = app.referee().games.requestOf(choice);
    const code = request.origin === 'daily' ? `"?daily=${request.daily}"` : receipt.id;
    const givesUp = receipt.kind === 'elsewhere';
    if (givesUp) screen.say(warnOfLooking(request.origin === 'daily'));
    screen.suggest(
      'To look',
      app.commandLine(`review ${givesUp ? '--give-up ' : ''}--game ${code} --vs ${receipt.rows}`),
    );
  }
  return false;
}

/** Sets a game beside a friend's, or else the coach's. */
export async function printBeside(app: App, finished: Finished, friend?: Friend): Promise<void> {
  printComparison(app.screen, finished.played.rules, await app.referee().comparisons.compare(finished, friend));
}

/** Sets a finished game beside that of the latest friend who has sent theirs, if any has, and offers a link back. */
export async function printLatestFriend(app: App, game: Game): Promise<void> {
  const finished = app.referee().friends.beside(game);
  const [friend] = finished.friends;
  if (!friend) return;
  await printBeside(app, finished, friend);
  if (owesAnswer(game, friend))
    app.screen.suggest('Send your game back', renderInvitation(app, game, undefined, friend));
  app.screen.print('');
}
