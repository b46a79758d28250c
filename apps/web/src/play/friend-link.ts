import type { Game } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { warnOfLooking, type GameChoice } from '@codebreaker/referee';
import { notify } from '../services/notices.ts';
import { referee } from '../services/store.ts';
import { askFirst } from '../ui/confirm.ts';
import { keepRowsInAddress } from './address.ts';

/** The topic of the offer to look at a friend's game instead of playing its code. */
export const LOOKING = 'looking';

/** Takes in the rows that came with a challenge. Returns the player's own game, if they have finished that code. */
export function receiveRows(choice: GameChoice, text: string): Game | undefined {
  const receipt = referee.friends.receive(choice, text);
  if (receipt.kind === 'played') return receipt.game;
  if (receipt.kind === 'damaged') notify({ text: say('game.receipt.damaged') });
  if ('rows' in receipt) keepRowsInAddress(receipt.id, receipt.rows);
  if (!('played' in receipt)) return undefined;

  const look = async () => {
    const warning = warnOfLooking(referee.games.requestOf(choice).origin === 'daily');
    if (receipt.kind === 'elsewhere' && !(await askFirst(warning, say('game.look'), say('game.playMyself')))) return;
    const { reviewLink } = await import('../links/review-links.ts');
    await referee.games.reveal(choice);
    location.replace(`${reviewLink(receipt.played)}&vs=${receipt.rows}`);
  };
  if (receipt.kind === 'shown') void look();
  else
    notify({
      text: say(`game.receipt.${receipt.kind}`),
      topic: LOOKING,
      action: { label: say('game.showNow'), run: () => void look() },
    });
  return undefined;
}
