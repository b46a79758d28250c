import { fits, score, type Clue, type Code, type Feedback, type Game } from '@codebreaker/engine';
import type { Notes } from '@codebreaker/storage';
import type { GameSession } from './mode.ts';

// "Does my guess fit?" needs no coach, so it is answered at once. That every row agrees is free, and an objection is help.

/** What one row says of a guess. */
export interface RowVerdict {
  readonly agrees: boolean;
  /** The feedback that the row would have had, if the guess were the code. */
  readonly would: Feedback;
}

export function verdictsOn(clues: readonly Clue[], guess: Code): RowVerdict[] {
  return clues.map((clue) => ({ agrees: fits(guess, clue), would: score(guess, clue.guess) }));
}

/** What the rows say of the draft: nothing until it is whole, nor while an objection has not been paid for. */
export function verdictsToShow({ state: { game }, notebook }: GameSession): RowVerdict[] | undefined {
  return isUnpaid(game, notebook.notes) ? undefined : verdictsOnDraft(game, notebook.notes);
}

/** For when the player has changed the draft. One that a reload or another window brings must not cost them a record. */
export async function payForObjection(session: GameSession): Promise<void> {
  if (isUnpaid(session.state.game, session.notebook.notes)) await session.play({ kind: 'hint' });
}

function isUnpaid(game: Game, notes: Notes): boolean {
  const objects = verdictsOnDraft(game, notes)?.some(({ agrees }) => !agrees) ?? false;
  return objects && !game.hintedRows.includes(game.clues.length + 1);
}

function verdictsOnDraft({ rules, clues, status }: Game, { draft }: Notes): RowVerdict[] | undefined {
  const pegs = draft.filter((peg) => peg !== null);
  const isCode = (rules.repeats ? pegs.length : new Set(pegs).size) === rules.pegs;
  return isCode && status === 'playing' && clues.length > 0 ? verdictsOn(clues, pegs) : undefined;
}
