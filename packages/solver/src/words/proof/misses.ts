import { colorNoun } from '@codebreaker/engine/rules';
import { colorsIn, pegsBeyond, totalKeyPegs } from '../../deduction/row.ts';
import { amount, numberWord } from '../grammar.ts';
import { colorPeg, extraPegs, just, nameExtras, pegsFound, pegsPossible } from './sentence.ts';
import type { SentenceWriter, StepToWord } from './sentence.ts';
import { say } from './wording.ts';

// A row's key pegs say how many pegs of the code it has, and so how many it lacks. Rows with no color in common add up.

function tally({ rules, nouns, rows, name }: StepToWord) {
  const found = totalKeyPegs(rows);
  return {
    found,
    missed: rules.pegs - found,
    played: rows.flatMap(({ guess }) => guess),
    addedUp: `${name} share no ${colorNoun(rules)} and have ${amount(found, nouns.either)} in all`,
  };
}

export const missesExplained: SentenceWriter = (step) => {
  const { rules, rows, name, premises, claimed, fails } = step;
  const { found, missed, played, addedUp } = tally(step);
  const known = pegsBeyond(pegsFound(premises), played);
  const extras = extraPegs(rules, known, played);
  const tooMany = `the code has only ${amount(rules.pegs, 'peg')}`;
  const room = `room for ${just(missed - known.length, 'more peg')}`;

  if (rows.length > 1) {
    if (missed < 0) return [say`${addedUp}, but `, tooMany];
    if (fails) return [say`${addedUp}. With ${extras}, that makes ${numberWord(found + known.length)}, but `, tooMany];
    const outcome = known.length === missed ? 'fills the code' : `leaves ${room}`;
    return [
      known.length > 0 ? say`${addedUp}. With ${extras}, that ${outcome}, so ` : say`${addedUp}, which ${outcome}, so `,
      claimed,
    ];
  }
  if (known.length === 0)
    return [say`${name} finds ${amount(found, 'peg')} of the code, which leaves ${room}, so `, claimed];
  const pegs = extraPegs(rules, known, played, say`${amount(found, 'peg')} from ${name}`);
  if (fails) return [say`${pegs} make ${numberWord(found + known.length)}, but `, tooMany];
  return [known.length === missed ? say`${pegs} fill the code, so ` : say`${pegs} leave ${room}, so `, claimed];
};

export const missesNeeded: SentenceWriter = (step) => {
  const { rules, rows, name, premises, claims, claimed, fails } = step;
  const { missed, played, addedUp } = tally(step);
  const possible = pegsBeyond(pegsPossible(rules, premises), played);
  const why =
    rows.length > 1
      ? `${addedUp}. The code needs ${amount(missed, 'more peg')}`
      : `the code has ${amount(missed, 'peg')} that ${name} lacks`;
  if (fails) {
    const left = possible.length === 0 ? 'nothing' : `only ${nameExtras(rules, possible, played)}`;
    return [say`${why}, but `, `${left} ${possible.length > 1 ? 'are' : 'is'} left`];
  }
  if (possible.length === missed || colorsIn(possible).length === 1) {
    return [say`${why}, which can only be ${extraPegs(rules, possible.slice(0, missed), played)}, so `, claimed];
  }
  const needed = pegsBeyond(pegsFound(claims), played);
  if (claims.length > 1) return [say`${why}, which must include ${extraPegs(rules, needed, played)}, so `, claimed];
  const others = numberWord(missed - needed.length);
  return [say`${why}, and only ${others} can be anything but ${colorPeg(rules, needed[0]!)}, so `, claimed];
};
