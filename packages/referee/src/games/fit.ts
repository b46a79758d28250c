import type { Clue } from '@codebreaker/engine';
import type { Draft } from '@codebreaker/solver/bets/draft';
import { tallyOf } from '@codebreaker/solver/bets/tally';
import type { GameSession } from './mode.ts';

// The rows count along with the draft once the game has had a hint, or if the player wants warnings. That needs no
// coach, so it is at once. That no row objects is free, and an objection is help.

/** The draft, if the rows count along with it. In a game without hints, an objection waits until it is paid for. */
export function draftToCount({ state: { game } }: GameSession, draft: Draft, warns: boolean): Draft | undefined {
  const isShown = game.hinted || (warns && !isObjectedTo(game.clues, draft));
  return isShown && game.status === 'playing' ? draft : undefined;
}

/** For when the player has changed the draft. One that a reload or another window brings must not cost them a record. */
export async function payForObjection(session: GameSession, draft: Draft, warns: boolean): Promise<void> {
  const { hinted, hintedRows, clues } = session.state.game;
  const isPaid = hintedRows.includes(clues.length + 1);
  if ((hinted || warns) && !isPaid && isObjectedTo(clues, draft)) await session.play({ kind: 'hint' });
}

function isObjectedTo(clues: readonly Clue[], draft: Draft): boolean {
  return clues.some((clue) => tallyOf(clue, draft).verdict === 'objects');
}
