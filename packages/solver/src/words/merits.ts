import type { Phrase } from '@codebreaker/engine';
import type { Appraisal } from '../search/appraiser.ts';
import { numberWord } from './grammar.ts';
import { unpack } from '../kernel/packed.ts';
import { spreadOf } from '../codes/partition.ts';
import type { Position } from '../codes/position.ts';

// Says in words why a guess is the best one. Every figure comes from the guess's real parts, never from a sample.

function profileOf({ rules, codes }: Position, { guess }: Appraisal) {
  const { canWin, sizes } = spreadOf(rules.pegs, codes, guess);
  return { code: unpack(rules, guess), canWin, groups: sizes.length, largest: Math.max(0, ...sizes) };
}

type Profile = ReturnType<typeof profileOf>;

/** How many kinds of feedback a guess can get, the win included. */
const countOutcomes = ({ groups, canWin }: Profile) => groups + Number(canWin);

/** Why to play the best guess. `bestMember` is asked for only if that guess cannot win. */
export function whyPlay(position: Position, best: Appraisal, bestMember: () => Appraisal): Phrase {
  const left = position.codes.length;
  const own = profileOf(position, best);
  if (left === 1) return [own.code, ' must be the secret.'];
  if (left === 2) return [own.code, ' could win, and if it does not, only one code is left.'];
  if (own.canWin) return [own.code, ` could win, and ${effectOf(own, left, 'present')}.`];

  const member = bestMember();
  const rival = profileOf(position, member);
  const weakness = rival.largest > own.largest ? `could leave ${numberWord(rival.largest)} codes and ` : '';
  return [
    own.code,
    ` cannot win, but it ${effectOf(own, left, 'present')}. The best guess that could win, `,
    rival.code,
    `, ${weakness}takes ${extraGuesses(left, best, member)}.`,
  ];
}

/** Why the best guess was better than the one played. */
export function whyBetter(position: Position, best: Appraisal, played: Appraisal): Phrase {
  const left = position.codes.length;
  const own = profileOf(position, best);
  const fault = faultOf(profileOf(position, played), own) ?? `needed ${extraGuesses(left, best, played)}`;
  return [own.code, ` ${meritOf(own, left)}. Your guess ${fault}.`];
}

/** Why the best guess was better than one that could neither win nor tell any two codes apart. */
export function whyNotIdle(position: Position, best: Appraisal): Phrase {
  const left = position.codes.length;
  const own = profileOf(position, best);
  if (left === 1) return [own.code, ' was the only code left, so it would have won.'];
  return [own.code, ` ${meritOf(own, left)}. Your guess could tell you nothing new.`];
}

function meritOf(best: Profile, left: number): string {
  if (left === 2) return 'was one of the two codes left, so it had an even chance to win';
  return `${best.canWin ? 'could have won, and' : 'could not have won, but it'} ${effectOf(best, left, 'past')}`;
}

/** What a guess does to the codes that it is not. */
function effectOf(profile: Profile, left: number, tense: 'present' | 'past'): string {
  const { canWin, groups, largest } = profile;
  const [gives, leaves, has] =
    tense === 'present' ? ['gives', 'leaves', 'has'] : ['would have given', 'would have left', 'had'];
  const others = canWin ? `the other ${numberWord(left - 1)}` : `the ${numberWord(left)} codes left`;
  if (largest === 1) return `${gives} different key pegs for each of ${others}`;
  if (groups === 1) return `otherwise ${leaves} ${others} to choose from`;
  return `${has} ${numberWord(countOutcomes(profile))} possible outcomes, leaving at most ${numberWord(largest)} of the ${numberWord(left)} codes`;
}

/** How the guess played fell short, if its parts show it. */
function faultOf(played: Profile, best: Profile): string | undefined {
  const faults = [
    played.largest > best.largest && `risked leaving ${numberWord(played.largest)} codes`,
    countOutcomes(played) < countOutcomes(best) && `had only ${numberWord(countOutcomes(played))} possible outcomes`,
  ].filter(Boolean);
  return faults.length > 0 ? faults.join(', and ') : undefined;
}

/** "0.17 more guesses on average". */
function extraGuesses(left: number, best: Appraisal, other: Appraisal): string {
  const extra = (other.total - best.total) / left;
  const exact = best.exact && other.exact;
  if (extra < 0.005) return exact ? 'slightly more guesses on average' : 'about as many guesses on average';
  return `${exact ? '' : 'an estimated '}${extra.toFixed(2)} more guesses on average`;
}
