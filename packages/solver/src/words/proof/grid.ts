import { colorNoun } from '@codebreaker/engine';
import { allSlots, isOfCount, isOfSlot } from '../../deduction/claim.ts';
import { amount, capitalize, nameColor, nameSlots, numberWord } from '../grammar.ts';
import { citing, just, pegsFound, pegsPossible, upTo, type Sayer } from './telling.ts';

export const slotNeedsColor: Sayer = ({ rules, premises, claims, since, so, fails }) => {
  const noun = colorNoun(rules);
  if (fails) return [`${since}. That leaves `, `no ${noun} for slot ${premises.find(isOfSlot)!.slot + 1}`];
  return [`${since}. With no other ${noun} left for ${claims.length === 1 ? 'it' : 'them'}, `, so];
};

export const colorNeedsSlots: Sayer = (telling) => {
  const { rules, premises, so, fails } = telling;
  const [howMany, where] = [citing(telling, isOfCount), citing(telling, isOfSlot)];
  if (!where) return [`${howMany}, one for every slot, so `, so];
  const left = `${just(rules.pegs - premises.filter(isOfSlot).length, 'slot')} for ${nameColor(rules, premises[0]!.color)}`;
  const why = `${howMany ? `${howMany}, but ` : ''}${where}. That leaves `;
  return fails ? [why, left.startsWith('no ') ? left : `${left}, which is too few`] : [`${why}${left}, so `, so];
};

export const colorCrowdedOut: Sayer = ({ rules, nouns, row, name, premises, claims, since, so, fails }) => {
  const { color } = premises[0] ?? claims[0]!;
  const slots = allSlots(rules).filter((slot) => row.guess[slot] === color);
  const its = nameColor(rules, color);
  const why = `${name} has ${its} in ${nameSlots(slots)} but ${just(row.correct, nouns.correct)}, so the code has it in ${upTo(row.correct)} of those slots. `;
  if (fails) return [`${why}But ${since}, so `, `too few slots are left for ${its}`];
  if (claims.some(isOfSlot)) return [`${why}${capitalize(since)}, so it needs every other slot that is left: `, so];
  const others = just(rules.pegs - slots.length - premises.length, 'other slot');
  return [`${why}${premises.length > 0 ? `${capitalize(since)}, which` : 'That'} leaves ${others}, so `, so];
};

export const colorPlacedTooOften: Sayer = (telling) => [
  `${citing(telling, isOfSlot)}. `,
  `but ${citing(telling, isOfCount)}`,
];

export const slotsFilled: Sayer = ({ rules, premises, since, so, fails }) => {
  const filled = pegsFound(premises).length;
  if (fails) return [`${since}, which makes ${amount(filled, 'peg')}. `, `but the code has ${just(rules.pegs)}`];
  return filled === rules.pegs
    ? [`${since}. That makes all ${amount(filled, 'peg')}, with no room for more, so `, so]
    : [`${since}. That leaves room for ${just(rules.pegs - filled, 'other peg')}, so `, so];
};

export const slotsToFill: Sayer = ({ rules, premises, claims, since, so, fails }) => {
  const noun = colorNoun(rules);
  const because = [...(premises.length > 0 ? [since] : []), ...(rules.repeats ? [] : [`no ${noun} repeats`])].join(
    ', and ',
  );
  const possible = pegsPossible(rules, premises);
  const slots = `the ${amount(rules.pegs, 'slot')}`;
  if (fails) return [`${because}. That leaves `, `${just(possible.length, 'peg')} to fill ${slots}`];
  if (!rules.repeats)
    return [`${because}. It takes all the ${premises.length > 0 ? 'other ' : ''}${noun}s to fill ${slots}, so `, so];
  const { color } = claims[0]!;
  const others = possible.filter((other) => other !== color).length;
  const name = nameColor(rules, color);
  return others === 0
    ? [`${because}. That leaves only ${name} to fill ${slots}, so `, so]
    : [
        `${because}. That fills at most ${numberWord(others)} of ${slots} and leaves only ${name} for the rest, so `,
        so,
      ];
};
