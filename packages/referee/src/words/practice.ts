import { nameBoard } from '@codebreaker/engine/words/board';
import { hasLimit } from '@codebreaker/engine/rules';
import { plural } from '@codebreaker/engine/words';
import type { Exercise } from '../practice/exercise.ts';
import type { Answer } from '../modes/practice.ts';

// What both apps say around an exercise. The words about a guess are the solver's.

/** Where the position is from, and what is asked. It does not give away what went wrong. */
export function describeExercise({ rules, clues, habit, isShuffled, position }: Exercise): {
  origin: string;
  task: string;
} {
  const row = `Row ${clues.length + 1}${hasLimit(rules) ? ` of ${rules.limit}` : ''}`;
  const game = `${position ? 'one of your games' : 'a game'} (${nameBoard(rules)})`;
  const task =
    habit === 'missed-certain'
      ? 'Only one code fits these rows. Which?'
      : clues.length === 0
        ? 'How would you open?'
        : 'What would you play next?';
  return { origin: `${row} in ${game}${isShuffled ? ', shuffled since you last saw it' : ''}.`, task };
}

export function describeAnswer(answer: Answer) {
  const { lead, title, text, remaining } = answer.retry;
  return {
    lead: answer.wasShown ? 'Shown' : lead,
    title: answer.wasShown ? `Here is ${remaining === 1 ? 'the code' : 'a good guess'}` : title,
    text,
    fate: fateOf(answer),
  };
}

/** What has become of the position. If that was not saved, storage has said so. */
function fateOf({ result }: Answer): string | undefined {
  if (!result || result.isUnsaved) return undefined;
  const { counted, passes, wait } = result;
  const fate =
    wait === undefined
      ? 'You have passed this position twice, so it is retired.'
      : wait === 0
        ? 'This position is waiting under Practice.'
        : `This position comes back ${inDays(wait)}, shuffled. ${passes > 0 ? 'One more pass retires it' : 'Two passes retire it'}.`;
  return counted ? fate : `Only your first answer counts. ${fate}`;
}

/** Takes the days until the next position returns, if one is resting. */
export function describeRest(wait: number | undefined): string {
  return wait === undefined
    ? 'When a row of one of your games shows a costly habit, it comes here to be tried again.'
    : `The next position comes back ${inDays(wait)}.`;
}

const inDays = (days: number) => (days === 1 ? 'tomorrow' : `in ${plural(days, 'day')}`);
