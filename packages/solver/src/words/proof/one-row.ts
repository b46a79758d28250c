import { colorNoun, listOf, symbolWords } from '@codebreaker/engine';
import { allSlots, isOfCount, isOfSlot, isOut, notAt } from '../../deduction/claim.ts';
import { MOST_LISTED } from '../../deduction/editing.ts';
import { colorsIn, countOf, keyPegs, pegsBeyond } from '../../deduction/row.ts';
import { amount, capitalize, countPegs, nameColor, namePegs, nameSlots, numberWord } from '../grammar.ts';
import { stateClaims } from './claims.ts';
import { citing, just, nameExtras, nameOwn, pegsAllowed, pegsFound, shareOf, upTo, type Sayer } from './telling.ts';

export const noKeyPegs: Sayer = ({ rules, nouns, rows, name, so }) => {
  const [has, its] = rows.length === 1 ? ['has', 'its'] : ['have', 'their'];
  return [`${name} ${has} no ${nouns.either}s, so none of ${its} ${colorNoun(rules)}s is in the code: `, so];
};

export const noCorrectPegs: Sayer = ({ nouns, rows, name, claims, so }) => {
  const [has, its] = rows.length === 1 ? ['has', 'its'] : ['have', 'their'];
  const [why, none] = [`${name} ${has} no ${nouns.correct}, so `, `none of ${its} pegs is in the right slot`];
  return claims.length > MOST_LISTED ? [why, none] : [`${why}${none}: `, so];
};

export const everyPegCounts: Sayer = ({ rules, nouns, row, name, clash, so }) => {
  const why = `every peg of ${name} earned a ${nouns.either}, so `;
  const pegs = `the code is ${namePegs(rules, row.guess)} in some order`;
  if (clash) return [`${why}${pegs}: `, so];
  const hasOthers = colorsIn(row.guess).length < rules.colors.length;
  return [why, hasOthers ? `${pegs}, and every other ${colorNoun(rules)} is out` : pegs];
};

export const everyPegCorrect: Sayer = ({ rules, nouns, name, so }) => [
  `${name} has ${amount(rules.pegs, nouns.correct)}, so it is the code: `,
  so,
];

export const impossibleFeedback: Sayer = ({ rules, nouns, row, name }) => {
  if (keyPegs(row) > rules.pegs) {
    return [
      `${name} has ${amount(keyPegs(row), nouns.either)}, but `,
      `it has only ${amount(rules.pegs, 'peg')} to earn them`,
    ];
  }
  const why =
    colorsIn(row.guess).length === 1
      ? `${name} has ${nameColor(rules, row.guess[0]!)} in every slot, so any that is in the code is in place`
      : `${name} has ${amount(row.correct, 'peg')} in place, so the last one has no other slot to belong in`;
  return [`${why}. `, `it cannot earn any ${nouns.misplaced}`];
};

export const oneColorCounts: Sayer = ({ rules, nouns, row, name, premises, claims, since, so }) => {
  const { color } = claims[0]!;
  const [played, found] = [countPegs(rules, color, countOf(color, row.guess)), keyPegs(row)];
  const earned = shareOf(found, `${name}'s`, found, nouns.either);
  const { many } = symbolWords(rules, color);
  if (premises.length === 0)
    return [
      `${name} has nothing but ${many}, so it earns a ${nouns.either} for each one in the code. It has ${numberWord(found)}, so `,
      so,
    ];
  return [
    `${since}, so ${earned} must come from its ${played}. ${capitalize(nameExtras(rules, [color], Array<number>(found).fill(color)))} in the code would earn another, so `,
    so,
  ];
};

export const keyPegsExplained: Sayer = ({ rules, nouns, row, name, premises, claims, since, so, fails }) => {
  const [found, explained] = [keyPegs(row), pegsFound(premises).length];
  if (fails) {
    return [
      `${since}, which would give ${name} at least ${amount(explained, nouns.either)}. `,
      `but it has ${just(found)}`,
    ];
  }
  const played = listOf(claims.map(({ color }) => countPegs(rules, color, countOf(color, row.guess))));
  if (explained === 0) return [`${name} has ${played} but ${just(found, nouns.either)}, so `, so];
  const pegs = `${name}'s ${nameOwn(rules, pegsFound(premises))} ${explained === 1 ? 'earns' : 'earn'}`;
  const why = `${since}, so ${pegs} ${shareOf(explained, "the row's", found, nouns.either)}. `;
  return explained === found
    ? [`${why}The rest of the row earns nothing, so `, so]
    : [`${why}That leaves ${just(found - explained)} for the row's ${played}, so `, so];
};

export const keyPegsNeeded: Sayer = ({ rules, nouns, row, name, premises, claims, since, so, fails }) => {
  const found = keyPegs(row);
  const has = `${name} has ${amount(found, nouns.either)}`;
  const able = pegsAllowed(row.guess, premises);
  if (fails) return [`${has}. But ${since}, so `, `the row could earn ${upTo(able.length)}`];
  const rest = `the row's ${nameOwn(rules, able)}`;
  if (able.length === found) {
    return [`${has}. ${capitalize(since)}, which leaves only ${rest} to earn ${found === 1 ? 'it' : 'them'}, so `, so];
  }
  const why =
    premises.length > 0
      ? `${since}, so ${shareOf(found, `${name}'s`, found, nouns.either)} must come from its ${nameOwn(rules, able)}`
      : has;
  const wanted = claims.filter(isOfCount);
  if (wanted.length === 1) {
    const { color, count } = wanted[0]!;
    if (count === found) return [`${why}, so `, so];
    return [`${why}. Without the ${symbolWords(rules, color).many} the row could earn ${upTo(found - count)}, so `, so];
  }
  const played = listOf(wanted.map(({ color }) => countPegs(rules, color, countOf(color, row.guess))));
  const pegs = premises.length > 0 ? 'those' : 'its pegs';
  return [`${why}, so ${just(able.length - found)} of ${pegs} earned nothing. The row has ${played}, so `, so];
};

export const correctPegsExplained: Sayer = ({ nouns, row, name, premises, claims, since, so, fails }) => {
  if (fails) {
    return [
      `${since}, which would give ${name} ${amount(premises.length, nouns.correct)}. `,
      `but it has ${just(row.correct)}`,
    ];
  }
  const why = `${since}, which explains ${shareOf(row.correct, `${name}'s`, row.correct, nouns.correct)}. So `;
  const none = "none of the row's other pegs is in the right slot";
  return claims.length > MOST_LISTED ? [why, none] : [`${why}${none}: `, so];
};

export const correctPegsNeeded: Sayer = ({ rules, nouns, row, name, premises, since, so, fails }) => {
  const has = `${name} has ${amount(row.correct, nouns.correct)}`;
  const able = allSlots(rules).filter((slot) => !premises.includes(notAt(row.guess[slot]!, slot)));
  if (fails) return [`${has}. But ${since}, so `, `${just(able.length)} of the row's pegs can be in place`];
  const pegs = `the row's ${able.length === 1 ? 'peg' : 'pegs'} in ${nameSlots(able)}`;
  return [`${has}. ${capitalize(since)}, so only ${pegs} can be in place: `, so];
};

export const wouldBeMisplaced: Sayer = ({ rules, nouns, row, name, premises, claims, since, so }) => {
  const colors = colorsIn((premises.length > 0 ? premises : claims).map(({ color }) => color));
  const { one, many } = symbolWords(rules, colors[0]!);
  const played = countOf(colors[0]!, row.guess);
  const earn = `would earn the row a ${nouns.misplaced}, and it has none, so `;
  if (!claims.some(isOut)) {
    const why =
      premises.length > 0
        ? `${since}, so one of ${name}'s ${many} is not in place`
        : `${name} has ${countPegs(rules, colors[0]!, played)} but ${just(row.correct, nouns.correct)}, so they are not all in place`;
    return [
      `${why}. Then ${one} in slot ${listOf(
        claims.filter(isOfSlot).map(({ slot }) => slot + 1),
        'or',
      )} of the code ${earn}`,
      so,
    ];
  }
  const pegs = listOf(
    colors.map((color) => symbolWords(rules, color)[countOf(color, row.guess) > 1 ? 'many' : 'name']),
  );
  const are = premises.length === 1 ? 'is' : 'are';
  const elsewhere = colors.length === 1 ? `${capitalize(one)} anywhere else` : 'Anywhere else they';
  return [`${since}, so ${name}'s ${pegs} ${are} not in place. ${elsewhere} ${earn}`, so];
};

export const noneMoves: Sayer = ({ rules, nouns, name, claims, so }) => {
  const why = `${name} has no ${nouns.misplaced}, so `;
  const either = `each of its ${colorNoun(rules)}s is either in that same slot or not in the code at all`;
  return claims.length > MOST_LISTED ? [why, either] : [`${why}${either}: `, so];
};

export const mustBeCorrect: Sayer = (telling) => {
  const { rules, nouns, row, name, premises, so } = telling;
  const found = pegsFound(premises);
  const [color] = found as [number];
  const pegs = pegsBeyond(row.guess, found).includes(color)
    ? `${numberWord(found.length)} of ${name}'s ${symbolWords(rules, color).many}`
    : `${name}'s ${nameOwn(rules, found)}`;
  const earn = found.length === 1 ? `earns a ${nouns.either}` : `each earn a ${nouns.either}`;
  const [stated, cited] = [stateClaims(rules, premises.filter(isOfCount)), citing(telling, isOfCount)];
  const isByPlace = telling.cited.some((claims, at) => isOfCount(premises[at]!) && claims.some(isOfSlot));
  const why = `${cited}, so ${isByPlace ? `${stated} and ` : ''}${pegs} ${earn}. The row has only ${nouns.correct}s`;
  const absences = citing(telling, isOfSlot);
  return [absences ? `${why}, and ${absences}, so ` : `${why}, so `, so];
};
