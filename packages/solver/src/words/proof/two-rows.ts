import type { Code } from '@codebreaker/engine';
import { listCodes, listSlots } from '@codebreaker/engine/code';
import { list, say, sentences, type Sentence } from '@codebreaker/messages';
import { at, notAt } from '../../deduction/claim.ts';
import { isSaidInSum } from '../../deduction/editing.ts';
import { differingSlots, inBoardOrder, keyPegs, pegsBeyond, type Row } from '../../deduction/row.ts';
import { objectionsTo, swapsFitting } from '../../deduction/techniques/one-swap.ts';
import { listRows } from '../lists.ts';
import { pegsAllowed, pegsFound, type Reasons, type StepToWord } from './reason.ts';

// The rule finds that the pegs which only its first row has can barely earn what they must against the second row's.
// A player reads down the board, so the later row is told as a change to the earlier one.

/** The pegs that only the first row has, and only the second, with those of them that the premises settle. */
interface Change {
  readonly own: Code;
  readonly idle: Code;
  readonly rival: Code;
  readonly sure: Code;
}

const inOrder = (rows: readonly Row[]) => inBoardOrder(rows) as [earlier: Row, later: Row];

function changeOfSlots({ rows }: StepToWord): Sentence {
  const [earlier, later] = inOrder(rows);
  const slots = listSlots(differingSlots(earlier.guess, later.guess));
  return sentences(
    say('proof.slotsChanged', { earlier: earlier.number, later: later.number, slots }),
    later.correct === earlier.correct
      ? say('proof.sameCorrect')
      : say('proof.moreCorrect', {
          row: (later.correct > earlier.correct ? later : earlier).number,
          keys: { correct: Math.abs(later.correct - earlier.correct), misplaced: 0 },
        }),
  );
}

function weigh({ fails, name }: StepToWord, { own, idle, rival, sure }: Change): Sentence {
  const [earners, others] = [pegsBeyond(own, idle), pegsBeyond(rival, sure)];
  return sentences(
    idle.length > 0 && say('proof.knownIdle', { pegs: name(idle) }),
    sure.length > 0 && say('proof.knownSure', { pegs: name(sure) }),
    fails ? say('proof.unexplained') : say('proof.weighed', { earners: name(earners), others: name(others) }),
  );
}

export const TWO_ROWS = {
  'slots-changed'(step) {
    const { rows, premises } = step;
    const [row, other] = rows as [Row, Row];
    const slots = differingSlots(row.guess, other.guess);
    const pegsIn = ({ guess }: Row, known?: typeof at) =>
      slots.filter((slot) => !known || premises.includes(known(guess[slot]!, slot))).map((slot) => guess[slot]!);
    const change = { own: pegsIn(row), idle: pegsIn(row, notAt), rival: pegsIn(other), sure: pegsIn(other, at) };
    return sentences(changeOfSlots(step), weigh(step, change));
  },

  'slot-changed-in-vain': (step) => sentences(changeOfSlots(step), say('proof.neitherRight')),

  'slots-shared': ({ rules, rows, claims, fails }) =>
    sentences(
      say('proof.slotsShared', {
        rows: listRows(rows),
        keys: { correct: rows[0]!.correct + rows[1]!.correct, misplaced: 0 },
      }),
      !isSaidInSum('slots-shared', claims) && say('proof.everySlot', { fails, pegs: rules.pegs }),
    ),

  'pegs-changed'(step) {
    const { rows, premises, name } = step;
    const [row, other] = rows as [Row, Row];
    const [earlier, later] = inOrder(rows);
    const [own, rival] = [pegsBeyond(row.guess, other.guess), pegsBeyond(other.guess, row.guess)];
    const common = pegsBeyond(row.guess, own);
    const gain = keyPegs(later) - keyPegs(earlier);
    const idle = pegsBeyond(row.guess, pegsAllowed(row.guess, premises));
    return sentences(
      say('proof.pegsChanged', {
        later: later.number,
        earlier: earlier.number,
        added: name(pegsBeyond(later.guess, common)),
        dropped: name(pegsBeyond(earlier.guess, common)),
      }),
      say('proof.gain', { count: Math.abs(gain), isMore: gain > 0 }),
      weigh(step, {
        own,
        idle: pegsBeyond(idle, pegsBeyond(idle, own)),
        rival,
        sure: pegsBeyond(pegsFound(premises), common),
      }),
    );
  },

  'swaps-checked'({ rules, rows, row, premises }) {
    const left = swapsFitting(rows).filter((code) => !objectionsTo(code).some((claim) => premises.includes(claim)));
    const tests = list('and', [
      rows.length > 1 && say('common.rows', { rows: listRows(rows.slice(1)) }),
      premises.length > 0 && say('proof.whatWeKnow'),
    ]);
    return sentences(isOneSwapAway(row.number), say('proof.swapsLeft', { codes: listCodes(rules, left), tests }));
  },
} satisfies Reasons;

export const isOneSwapAway = (row: number): Sentence => say('proof.oneSwap', { row });
