import type { Rules } from '@codebreaker/engine';
import { colorNoun } from '@codebreaker/engine/rules';
import { colorsOf, earnersIn, openSlots, type Draft } from '../../bets/draft.ts';
import type { Miscount, Misfit } from '../../bets/misfit.ts';
import type { Cell } from '../../deduction/notes.ts';
import { keyPegs, type Row } from '../../deduction/row.ts';
import { amount, nameColor, nameRows, nameSlots, numberWord } from '../grammar.ts';
import { just, nameExtras } from '../proof/telling.ts';
import { namePlaced, type Voice } from './pegs.ts';

/** Which row objects to the player's own pegs, and why. */
export function tellMisfit(voice: Voice, misfit: Misfit, draft: Draft): string {
  const { rules, nouns } = voice;
  if (misfit.kind === 'repeat') {
    return `You have ${nameColor(rules, misfit.color)} more than once, and this board allows no repeats.`;
  }
  if (misfit.kind !== 'dead-end') return tellMiscount(voice, misfit.kind, misfit.rows[0], draft);
  const [rows, pegs] = [nameRows(...misfit.rows), namePlaced(rules, misfit.pegs)];
  return misfit.rows.length === 1
    ? `With ${pegs}, no way of filling the other slots gives ${rows} its ${nouns.either}s.`
    : `With ${pegs}, no way of filling the other slots suits ${rows} together.`;
}

function tellMiscount({ rules, nouns }: Voice, kind: Miscount, row: Row, draft: Draft): string {
  const { correct, misplaced } = earnersIn(row, draft);
  const isOfSlots = kind === 'too-many-correct' || kind === 'too-few-correct';
  const pegs = isOfSlots ? correct : [...correct, ...misplaced];
  const [has, noun] = isOfSlots ? [row.correct, nouns.correct] : [keyPegs(row), nouns.either];
  const slots = pegs.length === 0 ? 'no slot' : nameSlots(pegs.map(({ slot }) => slot));
  const shared = pegs.length === 0 ? `no ${colorNoun(rules)}` : nameExtras(rules, colorsOf(pegs), []);
  const objection = isOfSlots
    ? `Row ${row.number} objects: your pegs match it in ${slots}.`
    : `Row ${row.number} objects: your pegs share ${shared} with it.`;
  const open = openSlots(draft).length;
  if (pegs.length > has || open === 0) {
    const actual = pegs.length > has ? just(has) : numberWord(has);
    return `${objection} A code like that would give it ${amount(pegs.length, noun)}, but it has ${actual}.`;
  }
  return `${objection} It has ${amount(has, noun)}, and ${amount(open, 'open slot')} cannot make up the rest.`;
}

/** What to go on from: as many of the player's pegs as a guess that fits can have. */
export function keepOnly(rules: Rules, kept: readonly Cell[]): string {
  return kept.length === 0
    ? 'It is simplest to start afresh.'
    : `Keep only ${namePlaced(rules, kept)}, and build from there.`;
}

export function supposePegs(rules: Rules, pegs: readonly Cell[]): string {
  return `Suppose that the code has ${namePlaced(rules, pegs)}.`;
}
