import type { Code } from '@codebreaker/engine';
import { at, notAt } from '../../deduction/claim.ts';
import { MOST_LISTED } from '../../deduction/editing.ts';
import { differingSlots, keyPegs, pegsBeyond, type Row } from '../../deduction/row.ts';
import { amount, capitalize, nameRows, nameSlots, numberWord } from '../grammar.ts';
import { nameExtras, nameOwn, pegsAllowed, pegsFound, type Said, type Sayer, type Telling } from './telling.ts';

// The rule finds that the pegs which only its first row has can barely earn what they must against the second row's.

interface Change {
  /** How the rows differ, and how their feedback does. */
  readonly opening: string;
  readonly noun: string;
  /** How many more the first row has. */
  readonly gain: number;
  /** The pegs that only the first row has, and those of them that the premises leave able to earn. */
  readonly own: Code;
  readonly able: Code;
  /** The pegs that only the second row has, and those of them that the premises show to earn. */
  readonly rival: Code;
  readonly sure: Code;
  /** "row 2's second red". */
  readonly nameOf: (row: Row, pegs: Code) => string;
}

export const slotsChanged: Sayer = (telling) => {
  const { rules, nouns, rows, premises } = telling;
  const [row, other] = rows as [Row, Row];
  const slots = differingSlots(row.guess, other.guess);
  const gain = row.correct - other.correct;
  const differ = slots.length === 0 ? 'are the same guess' : `differ only in ${nameSlots(slots)}`;
  const feedback =
    gain === 0
      ? `they have the same number of ${nouns.correct}s`
      : `${nameRows(gain > 0 ? row : other)} has ${amount(Math.abs(gain), `more ${nouns.correct}`)}`;
  const pegsOf = ({ guess }: Row, keep: (color: number, slot: number) => boolean = () => true) =>
    slots.filter((slot) => keep(guess[slot]!, slot)).map((slot) => guess[slot]!);
  return weigh(telling, {
    opening: `${bothRows(rows)} ${differ}, and ${feedback}`,
    noun: nouns.correct,
    gain,
    own: pegsOf(row),
    able: pegsOf(row, (color, slot) => !premises.includes(notAt(color, slot))),
    rival: pegsOf(other),
    sure: pegsOf(other, (color, slot) => premises.includes(at(color, slot))),
    nameOf: (one, pegs) => `${nameRows(one)}'s ${nameOwn(rules, pegs)} there`,
  });
};

export const slotChangedInVain: Sayer = ({ nouns, rows, so }) => {
  const slot = nameSlots(differingSlots(rows[0]!.guess, rows[1]!.guess));
  const why = `${bothRows(rows)} differ only in ${slot}, so a row that was right there would have one more ${nouns.correct}`;
  return [`${why}. They have the same number, so `, so];
};

export const slotsShared: Sayer = ({ rules, nouns, rows, name, claims, so, fails }) => {
  const total = amount(rows[0]!.correct + rows[1]!.correct, nouns.correct);
  const why = `${name} differ in every slot, so each slot can earn at most one of their ${total}. `;
  if (fails) return [why, `but there are only ${amount(rules.pegs, 'slot')}`];
  const each = 'every slot matches one row or the other';
  const all = `${why}It takes all ${amount(rules.pegs, 'slot')}, so `;
  return claims.length > MOST_LISTED ? [all, each] : [`${all}${each}: `, so];
};

export const pegsChanged: Sayer = (telling) => {
  const { rules, nouns, rows, premises } = telling;
  const [row, other] = rows as [Row, Row];
  const [own, rival] = [pegsBeyond(row.guess, other.guess), pegsBeyond(other.guess, row.guess)];
  const common = pegsBeyond(row.guess, own);
  const gain = keyPegs(row) - keyPegs(other);
  // A player reads down the board, so the later row is told as a change to the earlier one.
  const [later, earlier, added, dropped, more] =
    row.number > other.number ? [row, other, own, rival, gain] : [other, row, rival, own, -gain];
  const swap = `, except for ${nameExtras(rules, added, common)} in place of ${nameExtras(rules, dropped, common)}`;
  const feedback =
    more === 0
      ? `just as many ${nouns.either}s`
      : more > 0
        ? amount(more, `more ${nouns.either}`)
        : `${amount(-more, nouns.either)} fewer`;
  return weigh(telling, {
    opening: `${nameRows(later)} has the same pegs as ${nameRows(earlier)}${own.length > 0 ? swap : ''}, and it has ${feedback}`,
    noun: nouns.either,
    gain,
    own,
    able: pegsBeyond(pegsAllowed(row.guess, premises), common),
    rival,
    sure: pegsBeyond(pegsFound(premises), common),
    nameOf: (one, pegs) => `${nameRows(one)}'s ${nameOwn(rules, pegs, common)}`,
  });
};

function weigh(telling: Telling, change: Change): Said {
  const { rows, premises, since, so, fails } = telling;
  const { opening, noun, own, able, sure, nameOf } = change;
  const [row, other] = rows as [Row, Row];
  const lead = premises.length > 0 ? `${since}, so ` : '';
  if (!fails) return [`${opening}. ${capitalize(lead + outcome(telling, change))}: `, so];
  if (own.length === 0) return [`${opening}. `, `but the same pegs always earn the same number of ${noun}s`];
  if (premises.length === 0)
    return [`${opening}. `, `but that change can make a difference of only ${numberWord(own.length)}`];

  const why = `${opening}. But ${since}, so `;
  if (sure.length === 0) return [why, `${nameOf(row, own)} cannot make that difference`];
  const theirs = `${nameOf(other, sure)} earns one`;
  return [
    why,
    able.length === 0 ? `${theirs} and ${nameOf(row, own)} none` : `${theirs}, which ${nameOf(row, own)} cannot beat`,
  ];
}

/** Which of the pegs that differ earn something, and which do not. Only a single change has a rival that is sure. */
function outcome({ rows, claims }: Telling, { noun, gain, own, able, rival, sure, nameOf }: Change): string {
  const [row, other] = rows as [Row, Row];
  if (sure.length > 0)
    return `${nameOf(other, sure)} earns one, and to keep the rows level ${nameOf(row, own)} must earn one too`;
  if (able.length === 0)
    return `${nameOf(row, own)} can earn none, and to keep the rows level ${nameOf(other, rival)} must earn none too`;
  const rulesOut = claims.some(({ kind }) => kind === 'atMost' || kind === 'notAt');
  const rest = rulesOut ? `, and ${nameOf(other, rival)} none` : '';
  return `the only way to make that difference is for ${nameOf(row, able)} to earn ${amount(gain, noun)}${rest}`;
}

function bothRows(rows: readonly Row[]): string {
  return nameRows(...rows.toSorted((one, other) => one.number - other.number));
}
