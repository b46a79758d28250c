import { InputError, type Game } from '@codebreaker/engine';
import { sharedRowsIn } from '@codebreaker/engine/game-request';
import { say } from '@codebreaker/messages';
import {
  describeFigures,
  owesAnswer,
  warnOfLooking,
  type Finished,
  type Friend,
  type GameChoice,
} from '@codebreaker/referee';
import type { App } from '../../context.ts';
import { renderCode } from '../../render/board.ts';
import { renderComparison } from '../../render/comparison.ts';
import { renderInvitation } from '../../render/share.ts';
export const VS_FLAG = ['--vs <rows>', "a friend's rows, as their shared result has them"] as const;

interface LinkOptions {
  readonly game?: string;
  readonly daily?: string | true;
  readonly vs?: string;
}

/** The friend's rows, from their own flag or from a whole link. */
export function rowsIn({ game, daily, vs }: LinkOptions): string | undefined {
  if (vs !== undefined && (game ?? daily) === undefined) throw new InputError(say('flags.vs'));
  return vs ?? sharedRowsIn(game ?? '');
}

/** Takes in the rows that came with a challenge. Returns true if its code has been played, and the comparison shown. */
export async function answerLink(app: App, choice: GameChoice, options: LinkOptions): Promise<boolean> {
  const rows = rowsIn(options);
  if (rows === undefined) return false;
  const { screen } = app;
  const receipt = app.referee.friends.receive(choice, rows);
  if (receipt.kind === 'played') {
    screen.say(say('terminal.played', { code: renderCode(screen, receipt.game.rules, receipt.game.secret!) }), '');
    await printBeside(app, app.referee.friends.beside(receipt.game), receipt.friend);
    suggestLinkBack(app, receipt.game, receipt.friend);
    return true;
  }
  if (receipt.kind === 'shown') {
    await printBeside(app, { played: receipt.played, friends: [receipt.friend] }, receipt.friend);
    return true;
  }
  if (receipt.kind === 'damaged') screen.complain(say('game.receipt.damaged'));
  else if (receipt.kind !== 'own-link') screen.say(say(`game.receipt.${receipt.kind}`));
  if ('played' in receipt) {
    const request = app.referee.games.requestOf(choice);
    const code = request.origin === 'daily' ? `"?daily=${request.daily}"` : receipt.id;
    const givesUp = receipt.kind === 'elsewhere';
    if (givesUp) screen.say(warnOfLooking(request.origin === 'daily'));
    const review = givesUp ? 'review --give-up' : 'review';
    app.suggest(say('terminal.toLook'), `${review} --game ${code} --vs ${receipt.rows}`);
  }
  return false;
}

/** Sets a game beside a friend's, or else the coach's. */
export async function printBeside(app: App, finished: Finished, friend?: Friend): Promise<void> {
  const { screen } = app;
  const comparison = await app.referee.comparisons.compare(finished, friend);
  screen.print(...renderComparison(screen, finished.played.rules, comparison), '');
  screen.say(...describeFigures(comparison).map(screen.style.dim));
}

export function suggestLinkBack(app: App, game: Game, friend: Friend): void {
  if (owesAnswer(game, friend))
    app.screen.suggest(say('review.sendBack'), renderInvitation(app, game, undefined, friend));
}
