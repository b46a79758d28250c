import { list, say, sentences } from '@codebreaker/messages';
import { readCounted, readHoles, readPins } from './feedback-marks.ts';
import { likeliest, type Reading } from './feedback-reading.ts';
import { readSentence, unreadPart } from './feedback-sentence.ts';
import { describeFeedback, requireFeedback, type Feedback } from '../feedback.ts';
import { InputError, quote, tidy } from '../input-error.ts';
import { DECORATION, SEPARATORS } from './code.ts';
import type { Rules } from '../rules.ts';

/** No feedback has more, so a long list of numbers is turned down before any work is done on it. */
const MOST_COUNTS = 5;
const TWO_COUNTS = /^[([]?\s*(\d)(?:[\s,;/]*|\s*[-:|.]\s*)(\d)\s*[)\]]?[.,;]?$/;

/** Reads feedback as two counts (`1,2`), pins (`R W W O`, `xoo`), counted pins (`1A2B`) or words (`1 bull 2 cows`). */
export function parseFeedback(rules: Rules, text: string): Feedback {
  return onlyReading(rules, text, readingsOf(rules.pegs, text));
}

/** The feedback that the readings of a text agree on. Throws if there is none, or if the board does not allow it. */
export function onlyReading(rules: Rules, text: string, readings: readonly Reading[]): Feedback {
  const [one, ...others] = likeliest(rules.pegs, readings);
  if (!one) {
    const rest = unreadPart(text);
    throw new InputError(
      sentences(
        say('input.notFeedback', { text: quote(text.trim()) }),
        rest && say('input.troubleAt', { rest: quote(rest) }),
        say('input.howToScore'),
      ),
    );
  }
  const { correct, misplaced } = one;
  const other = others.find((reading) => reading.correct !== correct || reading.misplaced !== misplaced);
  if (!other) return requireFeedback(rules, { correct, misplaced });
  const meanings = [one, other].map((it) =>
    say('common.aside', { main: `${it.correct},${it.misplaced}`, aside: describeFeedback(it) }),
  );
  throw new InputError(say('input.ambiguous', { text: quote(text.trim()), meanings: list('or', meanings) }));
}

/** Whether the text is two counts, with nothing to say which is which. */
export function isBareCounts(text: string): boolean {
  return TWO_COUNTS.test(text.trim());
}

/** Everything that the text could mean on a board with so many pegs. */
export function readingsOf(pegs: number, text: string): Reading[] {
  const tidied = tidy(text)
    .replace(DECORATION, '')
    .replace(/[\p{Pd}−]/gu, '-');
  const [, correct, misplaced] = TWO_COUNTS.exec(tidied) ?? [];
  if (correct) return [{ correct: Number(correct), misplaced: Number(misplaced) }];

  if ((tidied.match(/[1-9]/g)?.length ?? 0) > MOST_COUNTS) return [];

  // Signs are marks only among themselves. Beside any other mark they are gaps, or holes with no pin.
  const bare = tidied.replace(/[_·=➖×]/g, ' ');
  const marks = bare.split(SEPARATORS).join('');
  const signs = /^\d*$/.test(marks) ? bare.replace(/[^\d+-]/g, '') : undefined;

  // Among the game's own pins 0 is a hole. It is a count where other rows have counts, and may be one in "0R 0W".
  if (/^[RWO0]+$/.test(marks) && !tidied.includes('=')) {
    const zeros = readCounted(marks);
    if (zeros.length > 0 && marks.length > 2) return marks.length > pegs ? zeros : [...readPins(pegs, marks), ...zeros];
    return [...readPins(pegs, marks), ...zeros.map((reading) => ({ ...reading, isUnusual: true }))];
  }
  // Dashes with no plus may be empty holes. So may a whole row of dots, but not a stray one.
  const holes = tidied.replace(/\s/g, '');
  if (/^[-._·➖]+$/.test(holes) && (signs || holes.length === pegs)) return [...readHoles(), ...readPins(pegs, signs!)];
  if (marks === '' && !signs?.includes('+')) return [];
  const counted = readCounted(signs ?? marks);
  if (counted.length > 0) return counted;
  const pins = readPins(pegs, signs ?? marks);
  return pins.length > 0 ? pins : readSentence(pegs, tidied);
}
