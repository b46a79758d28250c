import { score } from '@codebreaker/engine';
import { isOfSlot } from '../../deduction/claim.ts';
import { keyPegs, pegsBeyond } from '../../deduction/row.ts';
import { amount, nameSlots, numberWord } from '../grammar.ts';
import { just, thePegs, type SentenceWriter } from './sentence.ts';
import { say } from './wording.ts';

/** The premises place every peg of a guess, in slot order. */
export const scoresOtherwise: SentenceWriter = ({ rules, nouns, row, name, premises }) => {
  const guess = premises.filter(isOfSlot).map(({ color }) => color);
  const would = score(guess, row.guess);
  const has = (count: number, wouldBe: number) => `it has ${count < wouldBe ? just(count) : numberWord(count)}`;
  if (would.correct === rules.pegs) {
    return [say`it is the same as ${name}, and `, `that row has ${just(row.correct, nouns.correct)}`];
  }
  if (keyPegs(would) !== keyPegs(row)) {
    const common = pegsBeyond(row.guess, pegsBeyond(row.guess, guess));
    const earners = common.length > 0 ? say`, for ${thePegs(rules, common)}` : '';
    return [
      say`if this were the code, ${name} would have ${amount(common.length, nouns.either)}${earners}, but `,
      has(keyPegs(row), keyPegs(would)),
    ];
  }
  const same = [...guess.keys()].filter((slot) => guess[slot] === row.guess[slot]);
  const earners = same.length > 0 ? `, for ${nameSlots(same)}` : '';
  return [
    say`if this were the code, ${name} would have ${amount(same.length, nouns.correct)}${earners}, but `,
    has(row.correct, same.length),
  ];
};
