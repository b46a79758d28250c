import { groupDigits, hasLimit, nameBoard, plural } from '@codebreaker/engine';
import type { Drill } from './drill.ts';
import type { Answer } from './practice.ts';

// What both apps say around a drill. The words about a guess are the solver's.

/** The shape of a split shows in its largest parts, and a big board has over thirty. */
const MAX_BARS = 8;

/** Where the position is from, and what is asked. It does not give away what went wrong. */
export function describeDrill({ rules, clues, habit, isShuffled, position }: Drill): { origin: string; task: string } {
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

/** `marks` is the app's word for feedback, such as "pins". */
export function describeAnswer(answer: Answer, marks: string) {
  const { lead, title, text, remaining } = answer.retry;
  return {
    lead: answer.wasShown ? 'Shown' : lead,
    title: answer.wasShown ? `Here is ${remaining === 1 ? 'the code' : 'a good guess'}` : title,
    text,
    picture: remaining > 1 ? pictureOf(answer, marks) : undefined,
    fate: fateOf(answer),
  };
}

function pictureOf({ retry: { splits, better, remaining }, wasShown }: Answer, marks: string) {
  const labels = [wasShown ? 'This guess' : 'Your guess', better ? 'Better' : 'In the game'];
  return {
    caption: `${groupDigits(remaining)} codes fit. Each bar counts those that would answer with the same ${marks}, which is how many you would have left. Short, even bars are good.`,
    largest: Math.max(...splits.map(({ parts }) => parts[0]!.size)),
    splits: splits.map(({ guess, parts }, at) => {
      // A line that says "and 1 more" might as well be that one.
      const shown = parts.length > MAX_BARS + 1 ? MAX_BARS : parts.length;
      const rest = parts.length > shown ? `and ${parts.length - shown} more, none longer` : undefined;
      return { label: labels[at]!, guess, parts: parts.slice(0, shown), rest };
    }),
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
    ? 'When a row of one of your games is a Slip or a Blunder, it comes here to be tried again.'
    : `The next position comes back ${inDays(wait)}.`;
}

const inDays = (days: number) => (days === 1 ? 'tomorrow' : `in ${plural(days, 'day')}`);
