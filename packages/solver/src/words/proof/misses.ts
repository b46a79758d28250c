import { colorNoun, listOf } from '@codebreaker/engine';
import { isCap, isOut } from '../../deduction/claim.ts';
import { countOf, pegsBeyond, totalKeyPegs } from '../../deduction/row.ts';
import { amount, capitalize, countPegs, nameColor, nameColors, numberWord } from '../grammar.ts';
import { nameExtras, pegsFound, pegsPossible, type Sayer, type Telling } from './telling.ts';

// The pegs of the code that a row lacks, or that several rows with no color in common all lack.

function opening({ rules, nouns, rows, name }: Telling) {
  const found = totalKeyPegs(rows);
  const missed = rules.pegs - found;
  const isOne = rows.length === 1;
  const have = isOne
    ? `${name} has ${amount(found, nouns.either)}`
    : `${name} share no ${colorNoun(rules)} and have ${amount(found, nouns.either)} between them`;
  const share = `${numberWord(missed)} of the code's ${numberWord(rules.pegs)} pegs ${missed > 1 ? 'are' : 'is'}`;
  const lack =
    missed === 0
      ? `${isOne ? 'it holds' : 'together they hold'} every peg of the code`
      : `${share} missing from ${isOne ? 'it' : 'them'}`;
  return {
    have,
    missed,
    why: `${have}, so ${lack}`,
    played: rows.flatMap(({ guess }) => guess),
    theyHave: isOne ? 'the row has' : 'the rows have',
    theyLack: isOne ? 'the row lacks' : 'the rows lack',
    missingAre: missed === 1 ? 'the missing peg is' : 'the missing pegs are',
  };
}

export const missesExplained: Sayer = (telling) => {
  const { rules, rows, premises, claims, since, so, fails } = telling;
  const { have, missed, why, played, theyHave, theyLack, missingAre } = opening(telling);
  if (missed < 0) return [`${have}, but `, `the code has only ${amount(rules.pegs, 'peg')}`];
  const known = pegsBeyond(pegsFound(premises), played);
  const extras = nameExtras(rules, known, played);
  if (fails && missed === 0) return [`${why}. But ${since}, and `, `${theyLack} ${extras}`];
  if (fails) return [`${why}. But ${since}, so `, `${numberWord(known.length)} would be missing: ${extras}`];

  const capped = claims.filter(isCap).map(({ color }) => color);
  const held = `${theyHave} ${listOf(capped.map((color) => countPegs(rules, color, countOf(color, played))))}`;
  if (missed === 0) {
    const absent = claims.filter(isOut).map(({ color }) => color);
    const none = absent.length > 0 ? [`no ${nameColors(rules, absent, 'or')}`] : [];
    const few = capped.map((color) => `only ${countPegs(rules, color, countOf(color, played))}`);
    return [`${why}. ${capitalize(theyHave)} ${listOf([...none, ...few])}, so `, so];
  }
  if (known.length === 0) {
    const atMost = `So the code has at most ${numberWord(missed)} more of any ${colorNoun(rules)} than ${theyHave}`;
    return [`${why}. ${atMost}${capped.length > 2 ? ': ' : `; ${held}, so `}`, so];
  }
  if (known.length < missed) {
    const rest = `${amount(missed - known.length, 'more peg')}`;
    return [`${why}. ${capitalize(since)}, so ${missingAre} ${extras} and just ${rest}; ${held}, so `, so];
  }
  const rest = `the rest of the code comes from ${rows.length === 1 ? "the row's" : "the rows'"} own pegs`;
  return [`${why}. ${capitalize(since)}, so ${missingAre} ${extras}, and ${rest}: `, so];
};

export const missesNeeded: Sayer = (telling) => {
  const { rules, premises, claims, since, so, fails } = telling;
  const { missed, why, played, theyHave } = opening(telling);
  const noun = colorNoun(rules);
  const reasons = [...(premises.length > 0 ? [since] : []), ...(rules.repeats ? [] : [`no ${noun} repeats`])];
  const because =
    reasons.length > 0 ? reasons.join(', and ') : `${theyHave} every other ${noun} as often as it can occur`;
  if (fails) {
    const left = pegsBeyond(pegsPossible(rules, premises), played);
    const possible = left.length === 0 ? 'nothing' : `only ${nameExtras(rules, left, played)}`;
    return [`${why}. But ${because}, so `, `${possible} could be missing`];
  }
  const needed = pegsBeyond(pegsFound(claims), played);
  const extras = nameExtras(rules, needed, played);
  const then =
    needed.length === missed
      ? `what is missing can only be ${extras}`
      : claims.length === 1
        ? `only ${numberWord(missed - needed.length)} of the missing pegs can be anything but ${nameColor(rules, needed[0]!)}`
        : `the missing pegs must include ${extras}`;
  return [`${why}. ${capitalize(because)}, so ${then}: `, so];
};
