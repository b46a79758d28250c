import type { Code } from '@codebreaker/engine';
import { at, notAt } from '../../deduction/claim.ts';
import { MOST_LISTED } from '../../deduction/editing.ts';
import { differingSlots, keyPegs, pegsBeyond, type Row } from '../../deduction/row.ts';
import { amount, nameRows, nameSlots, numberWord } from '../grammar.ts';
import { agree, extraPegs, ownPegs, pegsAllowed, pegsFound, thePegs } from './sentence.ts';
import type { Sentence, SentenceWriter, StepToWord } from './sentence.ts';
import { inWords, opening, say, type Wording } from './wording.ts';

// The rule finds that the pegs which only its first row has can barely earn what they must against the second row's.
// A player reads down the board, so the later row is told as a change to the earlier one.

interface Change {
  /** What the later row changes, and what that does to its key pegs. */
  readonly told: Wording;
  readonly noun: string;
  /** The pegs that only the first row has, and those of them that the premises leave able to earn. */
  readonly own: Code;
  readonly able: Code;
  /** Names those that are able. */
  readonly hope: Wording;
  /** The pegs that only the second row has, and those of them that the premises show to earn. */
  readonly rival: Code;
  readonly sure: Code;
  /** Names some of either row's pegs. */
  readonly nameOf: (row: Row, pegs: Code) => Wording;
}

function inOrder(rows: readonly Row[]): [earlier: Row, later: Row] {
  return rows.toSorted((one, other) => one.number - other.number) as [Row, Row];
}

function effectOf(gain: number, noun: string): string {
  if (gain === 0) return `as many ${noun}s`;
  return `${amount(Math.abs(gain), noun)} ${gain > 0 ? 'more' : 'fewer'}`;
}

function changeOfSlots({ nouns, rows }: StepToWord): Wording {
  const [earlier, later] = inOrder(rows);
  const slots = nameSlots(differingSlots(earlier.guess, later.guess));
  const effect = effectOf(later.correct - earlier.correct, nouns.correct);
  return say`${nameRows(later)} changes only ${slots} of ${nameRows(earlier)} and has ${effect}`;
}

export const slotsChanged: SentenceWriter = (step) => {
  const { rules, nouns, rows, premises } = step;
  const [row, other] = rows as [Row, Row];
  const slots = differingSlots(row.guess, other.guess);
  if (slots.length === 0) {
    return [say`${nameRows(...inOrder(rows))} are the same guess, but `, `their ${nouns.correct}s differ`];
  }
  const pegsOf = ({ guess }: Row, keep: (color: number, slot: number) => boolean = () => true) =>
    slots.filter((slot) => keep(guess[slot]!, slot)).map((slot) => guess[slot]!);
  const isAble = (color: number, slot: number) => !premises.includes(notAt(color, slot));
  return weigh(step, {
    told: changeOfSlots(step),
    noun: nouns.correct,
    own: pegsOf(row),
    able: pegsOf(row, isAble),
    hope: say`${nameSlots(slots.filter((slot) => isAble(row.guess[slot]!, slot)))}`,
    rival: pegsOf(other),
    sure: pegsOf(other, (color, slot) => premises.includes(at(color, slot))),
    nameOf: (one, pegs) => say`${nameRows(one)}'s ${ownPegs(rules, pegs)}`,
  });
};

export const slotChangedInVain: SentenceWriter = (step) => [
  say`${changeOfSlots(step)}, so neither row is right there: `,
  step.claimed,
];

export const slotsShared: SentenceWriter = ({ rules, nouns, rows, name, claims, claimed, fails }) => {
  const why = `${name} differ in every slot and have ${amount(rows[0]!.correct + rows[1]!.correct, nouns.correct)} in all`;
  if (fails) return [say`${why}, but `, `there are only ${amount(rules.pegs, 'slot')}`];
  const each = 'each slot matches one of them';
  return claims.length > MOST_LISTED ? [say`${why}, so `, each] : [say`${why}, so ${each}: `, claimed];
};

export const pegsChanged: SentenceWriter = (step) => {
  const { rules, nouns, rows, premises } = step;
  const [row, other] = rows as [Row, Row];
  const [earlier, later] = inOrder(rows);
  const [own, rival] = [pegsBeyond(row.guess, other.guess), pegsBeyond(other.guess, row.guess)];
  if (own.length === 0) {
    return [say`${nameRows(earlier, later)} have the same pegs, but `, `their numbers of ${nouns.either}s differ`];
  }
  const common = pegsBeyond(row.guess, own);
  const able = pegsBeyond(pegsAllowed(row.guess, premises), common);
  const dropped = ownPegs(rules, pegsBeyond(earlier.guess, common), common);
  const added = extraPegs(rules, pegsBeyond(later.guess, common), common);
  const effect = effectOf(keyPegs(later) - keyPegs(earlier), nouns.either);
  return weigh(step, {
    told: say`${nameRows(later)} has ${added} in place of ${nameRows(earlier)}'s ${dropped}, and ${effect}`,
    noun: nouns.either,
    own,
    able,
    hope: extraPegs(rules, able, common),
    rival,
    sure: pegsBeyond(pegsFound(premises), common),
    nameOf: (_, pegs) => thePegs(rules, pegs, common),
  });
};

function weigh(step: StepToWord, change: Change): Sentence {
  const { rows, premises, claims, claimed, fails } = step;
  const { told, noun, own, able, hope, rival, sure, nameOf } = change;
  const [row, other] = rows as [Row, Row];
  if (fails) return [say`${told}, but `, objection(step, change)];
  if (premises.length === 0) return [say`${told}. So `, claimed];

  // Only a single change has a rival that is sure.
  if (sure.length > 0) return [say`${told}. ${opening(nameOf(other, sure))} earns one, so `, claimed];
  if (able.length === 0)
    return [say`${told}. ${opening(nameOf(row, own))} ${agree(own, 'earns', 'earn')} none, so `, claimed];
  const lead = amount(able.length, `more ${noun}`);
  const why = say`only ${hope} can give ${nameRows(row)} ${lead} than ${nameRows(other)}`;
  const rulesOut = claims.some(({ kind }) => kind === 'atMost' || kind === 'notAt');
  return [rulesOut ? say`${why}, and only if ${nameOf(other, rival)} earn none: ` : say`${why}, so `, claimed];
}

function objection({ rows, premises }: StepToWord, { own, able, sure, nameOf }: Change): string {
  const [row, other] = rows as [Row, Row];
  if (premises.length === 0) return `that change can make a difference of only ${numberWord(own.length)}`;
  const ours = inWords(nameOf(row, own));
  if (sure.length === 0) return `${ours} cannot ${able.length === 0 ? 'earn any' : 'earn that many'}`;
  const theirs = inWords(nameOf(other, sure));
  return able.length === 0 ? `${theirs} earns one and ${ours} none` : `${theirs} already earns one`;
}
