import { colorNoun } from '@codebreaker/engine/rules';
import { allSlots, isOfSlot, isOut, notAt } from '../../deduction/claim.ts';
import { MOST_LISTED } from '../../deduction/editing.ts';
import { colorsIn, countOf, keyPegs, pegsBeyond, type Row } from '../../deduction/row.ts';
import { amount, nameSlots, numberWord } from '../grammar.ts';
import { agree, colorPeg, extraPegs, just, keyPegsOf, ownPegs, pegsAllowed, pegsFound, thePegs } from './sentence.ts';
import type { SentenceWriter } from './sentence.ts';
import { say } from './wording.ts';

/** All the row's pegs of the colors that the claims speak of. */
function pegsNamed(row: Row, claims: readonly { color: number }[]): number[] {
  return row.guess.filter((peg) => claims.some(({ color }) => color === peg));
}

export const noKeyPegs: SentenceWriter = ({ nouns, rows, name, claimed }) => [
  say`${name} ${agree(rows, 'has', 'have')} no ${nouns.either}s, so `,
  claimed,
];

export const noCorrectPegs: SentenceWriter = ({ nouns, rows, name, claims, claimed }) => [
  say`${name} ${agree(rows, 'has', 'have')} no ${nouns.correct}, so `,
  claims.length > MOST_LISTED ? `none of ${agree(rows, 'its', 'their')} pegs is in the right slot` : claimed,
];

export const everyPegCounts: SentenceWriter = ({ nouns, name, clash, claimed }) => [
  say`every peg of ${name} earns a ${nouns.either}, so `,
  clash ? claimed : 'the code is those pegs in some order',
];

export const everyPegCorrect: SentenceWriter = ({ rules, nouns, name, clash, claimed }) => [
  say`${name} has ${amount(rules.pegs, nouns.correct)}, so `,
  clash ? claimed : 'it is the code',
];

export const impossibleFeedback: SentenceWriter = ({ rules, nouns, row, name }) => {
  if (keyPegs(row) > rules.pegs) {
    return [
      say`${name} has ${amount(keyPegs(row), nouns.either)}, but `,
      `only ${amount(rules.pegs, 'peg')} to earn them`,
    ];
  }
  const why =
    colorsIn(row.guess).length === 1
      ? say`${name} has ${colorPeg(rules, row.guess[0]!)} in every slot`
      : say`with ${amount(row.correct, 'peg')} in place, the last peg of ${name} has nowhere to move`;
  return [say`${why}, so `, `it cannot earn any ${nouns.misplaced}`];
};

export const oneColorCounts: SentenceWriter = ({ rules, nouns, row, name, claims, claimed }) => [
  say`${keyPegsOf(name, keyPegs(row), nouns.either)} can only come from its ${ownPegs(rules, pegsNamed(row, claims))}, so `,
  claimed,
];

export const keyPegsExplained: SentenceWriter = ({ rules, nouns, row, name, premises, claims, claimed, fails }) => {
  const [found, earners] = [keyPegs(row), pegsFound(premises)];
  const played = ownPegs(rules, pegsNamed(row, claims));
  if (earners.length === 0) return [say`${name} has ${played} but ${just(found, nouns.either)}, so `, claimed];
  const pegs = thePegs(rules, earners);
  if (fails)
    return [say`${pegs} would earn ${name} ${amount(earners.length, nouns.either)}, but `, `it has ${just(found)}`];
  if (earners.length === found) {
    return [
      say`${pegs} already ${agree(earners, 'earns', 'earn')} ${keyPegsOf(name, found, nouns.either)}, so `,
      claimed,
    ];
  }
  return [
    say`after ${pegs}, ${name} has ${just(found - earners.length, nouns.either)} left for its ${played}, so `,
    claimed,
  ];
};

export const keyPegsNeeded: SentenceWriter = ({ rules, nouns, row, name, premises, claims, claimed, fails }) => {
  const found = keyPegs(row);
  const able = pegsAllowed(row.guess, premises);
  const earned = keyPegsOf(name, found, nouns.either);
  if (fails) {
    return [say`${name} has ${amount(found, nouns.either)}, but `, `${just(able.length)} of its pegs can earn one`];
  }
  if (able.length === found || colorsIn(able).length === 1) {
    return [say`only ${thePegs(rules, able)} ${agree(able, 'is', 'are')} left to earn ${earned}, so `, claimed];
  }
  const needed = pegsNamed(row, claims);
  if (claims.length === 1) {
    const others = just(able.length - needed.length);
    return [
      say`without its ${ownPegs(rules, needed)}, ${name} could earn ${others} of its ${amount(found, nouns.either)}, so `,
      claimed,
    ];
  }
  const pegs = `${name}'s ${premises.length > 0 ? 'remaining ' : ''}pegs`;
  const idle = able.length - found;
  return [
    say`all but ${numberWord(idle)} of ${pegs} earn a ${nouns.either}, and it has ${ownPegs(rules, needed)}, so `,
    claimed,
  ];
};

export const correctPegsExplained: SentenceWriter = ({ rules, nouns, row, name, premises, claims, claimed, fails }) => {
  const slots = premises.filter(isOfSlot).map(({ slot }) => slot);
  if (fails)
    return [say`${name} would be right in ${nameSlots(slots)}, but `, `it has ${just(row.correct, nouns.correct)}`];
  const earners =
    slots.length === 1
      ? say`the ${colorPeg(rules, premises[0]!.color)} in ${nameSlots(slots)} already earns`
      : say`${nameSlots(slots)} already earn`;
  return [
    say`${earners} ${keyPegsOf(name, row.correct, nouns.correct)}, so `,
    claims.length > MOST_LISTED ? 'none of its other pegs is in the right slot' : claimed,
  ];
};

export const correctPegsNeeded: SentenceWriter = ({ rules, nouns, row, name, premises, claimed, fails }) => {
  const slots = allSlots(rules).filter((slot) => !premises.includes(notAt(row.guess[slot]!, slot)));
  if (fails) {
    return [
      say`${name} has ${amount(row.correct, nouns.correct)}, but `,
      `${just(slots.length)} of its pegs can be in place`,
    ];
  }
  const able = slots.map((slot) => row.guess[slot]!);
  // A color does not pick out a peg if the row has another like it.
  const isClear = able.every((color) => countOf(color, able) === countOf(color, row.guess));
  const earners = isClear ? thePegs(rules, able) : nameSlots(slots);
  return [
    say`only ${earners} ${agree(able, 'is', 'are')} left to earn ${keyPegsOf(name, row.correct, nouns.correct)}, so `,
    claimed,
  ];
};

export const wouldBeMisplaced: SentenceWriter = ({ rules, nouns, row, name, claims, claimed }) => {
  const pegs = pegsNamed(row, claims);
  if (claims.some(isOut)) {
    const are = agree(pegs, 'is', 'are');
    return [
      say`${name}'s ${ownPegs(rules, pegs)} ${are} not in place, and the row has no ${nouns.misplaced}, so `,
      claimed,
    ];
  }
  const [many, one] = [colorPeg(rules, pegs[0]!, 'many'), extraPegs(rules, pegs.slice(0, 1))];
  return [
    say`${name}'s ${many} are not all in place, so ${one} in another slot would add a ${nouns.misplaced}: `,
    claimed,
  ];
};

export const noneMoves: SentenceWriter = ({ rules, nouns, name, claims, claimed }) => {
  const [why, none] = [
    `${name} has no ${nouns.misplaced}, so `,
    `none of its ${colorNoun(rules)}s belongs in another slot`,
  ];
  return claims.length > MOST_LISTED ? [say`${why}`, none] : [say`${why}${none}: `, claimed];
};

export const mustBeCorrect: SentenceWriter = ({ rules, nouns, row, name, premises, claimed }) => {
  const found = pegsFound(premises);
  const pegs = pegsBeyond(row.guess, found).includes(found[0]!)
    ? say`${numberWord(found.length)} of ${name}'s ${colorPeg(rules, found[0]!, 'many')}`
    : say`${name}'s ${ownPegs(rules, found)}`;
  return [say`${pegs} ${agree(found, 'is', 'are')} in the code, and the row has no ${nouns.misplaced}, so `, claimed];
};
