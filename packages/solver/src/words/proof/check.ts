import { colorNoun, score } from '@codebreaker/engine';
import { isOfSlot } from '../../deduction/claim.ts';
import { keyPegs, pegsBeyond } from '../../deduction/row.ts';
import { amount, nameSlots, numberWord } from '../grammar.ts';
import { nameExtras, type Sayer } from './telling.ts';

/** The premises place every peg of a guess, in slot order. */
export const scoresOtherwise: Sayer = ({ rules, nouns, row, name, premises }) => {
  const guess = premises.filter(isOfSlot).map(({ color }) => color);
  const would = score(guess, row.guess);
  const has = (count: number, wouldBe: number) =>
    `but it has ${count === 0 ? 'none' : `${count < wouldBe ? 'only ' : ''}${numberWord(count)}`}`;
  if (would.correct === rules.pegs) return ['', `you already played it in ${name}`];
  if (keyPegs(would) !== keyPegs(row)) {
    const common = pegsBeyond(guess, pegsBeyond(guess, row.guess));
    const shares = common.length === 0 ? `no ${colorNoun(rules)}` : nameExtras(rules, common, []);
    const why = `your guess shares ${shares} with ${name}. If it were the code, that row would have ${amount(keyPegs(would), nouns.either)}, `;
    return [why, has(keyPegs(row), keyPegs(would))];
  }
  const same = [...guess.keys()].filter((slot) => guess[slot] === row.guess[slot]);
  const why = `your guess matches ${name} in ${same.length === 0 ? 'no slot' : nameSlots(same)}. If it were the code, that row would have ${amount(same.length, nouns.correct)}, `;
  return [why, has(row.correct, same.length)];
};
