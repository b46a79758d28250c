import type { Phrase } from '@codebreaker/engine';
import { colorNoun } from '@codebreaker/engine/rules';
import { groupDigits } from '@codebreaker/engine/words';
import type { WithoutRepeats } from '../coach/without-repeats.ts';

const FEW_CODES = 5;

/** The other answer, with its codes if they are few. They are codes of the board without repeats. */
export function describeWithoutRepeats({ rules, remaining, codes }: WithoutRepeats): Phrase {
  const noun = colorNoun(rules);
  if (remaining > FEW_CODES || codes.length < remaining) {
    const fit = remaining === 1 ? '1 code fits' : `${groupDigits(remaining)} codes fit`;
    return [`No guess repeats a ${noun}. If the code does not either, only ${fit}.`];
  }
  const listed = codes.flatMap((code, at) => (at === 0 ? [code] : [at === codes.length - 1 ? ' or ' : ', ', code]));
  return [`No guess repeats a ${noun}. If the code does not either, it is `, ...listed, '.'];
}
