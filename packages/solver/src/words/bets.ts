import type { Rules } from '@codebreaker/engine';
import { listPegs, pegOf } from '@codebreaker/engine/code';
import { keyPegsOf } from '@codebreaker/engine/feedback';
import { say, sentences, type List, type Pegs, type Sentence } from '@codebreaker/messages';
import { feedbackFrom, openSlots, type Draft } from '../bets/draft.ts';
import type { Misfit } from '../bets/misfit.ts';
import { mostTelling, type Question } from '../bets/question.ts';
import { stuckPegs, tallyOf } from '../bets/tally.ts';
import type { Cell } from '../deduction/notes.ts';
import { keyPegs, type Row } from '../deduction/row.ts';
import type { Technique } from '../deduction/techniques/table.ts';
import { listColors, listPlaced, listRows } from './lists.ts';

// What the coach asks and answers while a guess is built. An answer says "say" or "try", since it proves nothing.

export function askOfRow(rules: Rules, question: Question, row: Row | undefined, draft: Draft): Sentence {
  if (!row) return say('coach.ask.fill', { slot: draft.indexOf(null) + 1 });
  if (question.kind === 'where')
    return say('coach.ask.where', { row: row.number, peg: pegOf(rules, question.choices[0]!.color) });
  const kind = tallyOf(row, draft).missing.correct > 0 ? 'correct' : 'misplaced';
  const which = feedbackFrom(draft, row)[kind] > 0 ? 'other' : row[kind] > 1 ? 'any' : 'only';
  return say(`coach.ask.${kind}`, { row: row.number, which });
}

export function askToDeduce({ out }: Question, technique: Technique, read: readonly Row[]): Sentence {
  if (technique === 'one-swap') return say('coach.ask.swap', { row: read[0]!.number });
  const rows = listRows(read);
  const leads: Partial<Record<Technique, Sentence>> = {
    'nothing-there': say('proof.noKeyPegs', { rows }),
    'compare-pegs': say('coach.ask.samePegs', { rows }),
    'compare-slots': say('coach.ask.differ', { rows }),
  };
  return sentences(
    leads[technique] ?? say('coach.look.rows', { rows }),
    out ? say('coach.ask.out', { count: out.length }) : say('coach.ask.placed'),
  );
}

export function showPeg(rules: Rules, row: Row | undefined, { color, slot }: Cell): Sentence {
  const values = { peg: pegOf(rules, color), slot: slot + 1 };
  if (!row) return say('coach.show.fill', values);
  return row.guess[slot] === color
    ? say('coach.show.stays', { ...values, row: row.number })
    : say('coach.show.moves', { ...values, row: row.number });
}

/** Which rows object to the player's pegs, and why. */
export function tellMisfit(rules: Rules, misfit: Misfit, draft: Draft, wrong: readonly Cell[] = []): Sentence {
  if (misfit.kind === 'repeat') return say('common.noRepeats', { peg: pegOf(rules, misfit.color) });
  return misfit.kind === 'miscount'
    ? tellMiscount(rules, misfit.rows[0], draft)
    : tellDeadEnd(rules, misfit.rows, draft, listPlaced(rules, wrong));
}

/** No row shows what is wrong, so the words name the pegs. */
function tellDeadEnd(rules: Rules, rows: readonly Row[], draft: Draft, pegs: List): Sentence {
  const needy = mostTelling(rows, draft);
  const others = listRows(
    rows.filter((row) => row !== needy),
    'or',
  );
  if (!needy) return say('coach.misfit.spoils', { pegs, others });
  const stuck = rows.length === 1 ? stuckPegs(needy, draft) : [];
  if (stuck.length > 0) return say('coach.misfit.stuck', { pegs, stuck: listPegs(rules, stuck) });
  return say('coach.misfit.deadEnd', { pegs, row: needy.number, keys: tallyOf(needy, draft).missing, others });
}

function tellMiscount(rules: Rules, clue: Row, draft: Draft): Sentence {
  const { miscount, blamed, missing } = tallyOf(clue, draft);
  const [slot = 0] = blamed;
  const row = clue.number;
  if (keyPegs(clue) === 0) {
    const pegs = listColors(
      rules,
      clue.guess.filter((color) => draft.includes(color)),
      'or',
    );
    return say('coach.misfit.nothing', { row, pegs });
  }
  if (miscount === 'too-many-correct' && clue.correct === 0) {
    return say('coach.misfit.notThere', { row, peg: pegOf(rules, clue.guess[slot]!), slot: slot + 1 });
  }
  if (miscount === 'too-few' && openSlots(draft).length > 0) {
    return say('coach.misfit.noRoom', { row, keys: missing });
  }
  return say('coach.misfit.miscount', { row, has: keyPegsOf(clue), would: feedbackFrom(draft, clue) });
}

/** Against the dodger, a guess that fits cannot win while another code does. */
export function offerGuess(guess: Pegs, { canWin, isLast }: { canWin: boolean; isLast: boolean }): Sentence {
  return sentences(say('coach.fits', { guess, canWin: canWin && !isLast }), isLast && say('coach.lastGuess'));
}
