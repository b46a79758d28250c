import { nameBoard } from '@codebreaker/engine/words/board';
import { plural } from '@codebreaker/engine/words';
import type { Skill, Wait } from '../train/skill.ts';

/** The sentence with the number, in three parts so that an app can make that large, and what else there is to say of it. */
export function describeSkill({ rules, par, guesses, margin, games, trend }: Skill) {
  const board = nameBoard(rules);
  return {
    lead: board === 'classic' ? 'You break a classic code in' : `On ${board}, you break a code in`,
    figure: guesses.toFixed(1),
    unit: 'guesses, luck aside.',
    par: `Perfect is ${par.toFixed(2)}.`,
    margin: `That is from your last ${games} games, give or take ${Math.max(0.1, margin).toFixed(1)}.`,
    trend: describeTrend(trend),
  };
}

function describeTrend(trend: Skill['trend']): string {
  if (!trend) return 'It is too soon to tell if you are getting better.';
  if (trend.is === 'steady') return 'There is no clear change lately.';
  const before = trend.before.toFixed(1);
  return trend.is === 'better' ? `You are getting better: it was ${before}.` : `It has gone up lately, from ${before}.`;
}

export function describeWait({ rules, games, isForHints }: Wait): string {
  const more = plural(games, 'more game');
  return isForHints
    ? `Finish ${more} on ${nameBoard(rules)} without hints to see how many guesses you need, luck aside.`
    : `Finish ${more} on ${nameBoard(rules)} to see how many guesses you need, luck aside.`;
}
