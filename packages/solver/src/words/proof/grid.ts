import { colorNoun } from '@codebreaker/engine/rules';
import { isOfCount, isOfSlot } from '../../deduction/claim.ts';
import { amount, nameSlots, numberWord } from '../grammar.ts';
import { stateClaims } from './claims.ts';
import {
  agree,
  colorPeg,
  extraPegs,
  just,
  pegsFound,
  pegsPossible,
  thePegs,
  upTo,
  type SentenceWriter,
} from './sentence.ts';
import { say } from './wording.ts';

/** "no slot is", "only two slots are". */
const slotsAre = (count: number, noun = 'slot') => `${just(count, noun)} ${count > 1 ? 'are' : 'is'}`;

export const slotNeedsColor: SentenceWriter = ({ rules, premises, claimed, fails }) => {
  const noun = colorNoun(rules);
  if (fails) return [say`that leaves `, `no ${noun} for slot ${premises.find(isOfSlot)!.slot + 1}`];
  return [say`with every other ${noun} ruled out, `, claimed];
};

export const colorNeedsSlots: SentenceWriter = ({ rules, premises, claims, claimed, fails }) => {
  const { color } = premises[0] ?? claims[0]!;
  const needed = pegsFound(premises);
  const left = rules.pegs - premises.filter(isOfSlot).length;
  const room = `${slotsAre(left)} left for`;
  if (needed.length === 0 && fails) return [say`the code needs ${colorPeg(rules, color, 'one')}, but `, `${room} it`];
  if (needed.length === 0) return [say`${room} ${colorPeg(rules, color)}, so `, claimed];
  const [needs, them] = [say`the code needs ${extraPegs(rules, needed)}`, agree(needed, 'it', 'them')];
  if (fails) return [say`${needs}, but `, `${room} ${them}`];
  return [
    left === rules.pegs ? say`${needs}, one for every slot, so ` : say`${needs}, and ${room} ${them}, so `,
    claimed,
  ];
};

export const colorCrowdedOut: SentenceWriter = ({ rules, nouns, row, name, premises, claims, claimed, fails }) => {
  const { color } = premises[0] ?? claims[0]!;
  const open = row.guess.filter((peg) => peg !== color).length - premises.filter(isOfSlot).length;
  const why = say`with ${amount(row.correct, nouns.correct)}, ${name} has ${upTo(row.correct)} ${colorPeg(rules, color, row.correct > 1 ? 'many' : 'name')} in place`;
  const needs = say`The code needs ${extraPegs(rules, pegsFound(premises))}`;
  if (fails) return [say`${why}. ${needs}, but `, `${slotsAre(open, 'other slot')} left`];
  if (claims.some(isOfSlot)) return [say`${why}. ${needs}, and ${slotsAre(open, 'other slot')} left, so `, claimed];
  return [say`${why}, and ${slotsAre(open, 'other slot')} left for it, so `, claimed];
};

export const colorPlacedTooOften: SentenceWriter = ({ rules, premises }) => {
  const slots = premises.filter(isOfSlot).map(({ slot }) => slot);
  const { color } = premises[0]!;
  const cap = stateClaims(rules, premises.filter(isOfCount));
  return [say`that puts ${colorPeg(rules, color)} in ${nameSlots(slots)}, but `, cap];
};

export const slotsFilled: SentenceWriter = ({ rules, premises, claimed, fails }) => {
  const found = pegsFound(premises);
  const pegs = extraPegs(rules, found);
  if (fails) return [say`${pegs} make ${amount(found.length, 'peg')}, but `, `the code has ${just(rules.pegs)}`];
  if (found.length === rules.pegs) return [say`${pegs} fill the code, so `, claimed];
  return [
    say`${pegs} ${agree(found, 'leaves', 'leave')} room for ${just(rules.pegs - found.length, 'more peg')}, so `,
    claimed,
  ];
};

export const slotsToFill: SentenceWriter = ({ rules, premises, claims, claimed, fails }) => {
  const possible = pegsPossible(rules, premises);
  const slots = `the ${amount(rules.pegs, 'slot')}`;
  if (fails) return [say`that leaves `, `${just(possible.length, 'peg')} to fill ${slots}`];
  if (!rules.repeats) return [say`only ${thePegs(rules, possible)} are left to fill ${slots}, so `, claimed];
  const { color } = claims[0]!;
  const others = possible.filter((other) => other !== color).length;
  if (others === 0) return [say`only ${colorPeg(rules, color)} is left to fill ${slots}, so `, claimed];
  return [
    say`without ${colorPeg(rules, color)}, at most ${numberWord(others)} of ${slots} can be filled, so `,
    claimed,
  ];
};
