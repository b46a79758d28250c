import { says, without } from '../notation/feedback-words.ts';
import { trimEnd } from './lines.ts';

// What stands beside a guess or its feedback, and is part of neither.

export const SPEAKER = /^(?:<[^<>]{1,24}>|\p{L}[\p{L}\d_]{0,19}(?: [\p{L}\d]{1,12})? ?:)\s+/u;
/** What sets two parts of a line apart more than a space does. */
export const SIGN = /[=:>|\t]| {2}/;

/** What is left of the words before a guess, such as a player's name, once numbering and names for a row are taken out. */
export function nameIn(lead: string): string {
  const rest = without(lead, 'guessName', 'feedbackName', 'rowName', 'numbers');
  return (rest.replace(/\b(?:[a-z]|[ivx]{2,4})\b/g, '').match(/\p{L}+/gu) ?? []).join(' ');
}

/** "Turn 2" and the like. */
export const isLabel = (text: string) => /^\D*\d\d?\D*$/.test(text) && !nameIn(text);

export const mentionsFeedback = (text: string) =>
  says(text, 'placed', 'misplaced', 'present', 'absent', 'bull', 'cow', 'hole');

/** Without "Result:" or "and got" before them. */
export function withoutLabel(words: string): string {
  const beginnings = [4, 3, 2, 1].map((count) =>
    words
      .match(/[- ]*\p{L}+(?:[ :=>"(]|- )+/guy)
      ?.slice(0, count)
      .join(''),
  );
  const label = beginnings.find((text) => text && !without(text, 'feedbackName')) ?? '';
  return words.slice(label.length) || words;
}

/** What stands before a guess, without the sign between them or a label for the guess: "1A0B : Try 2: " gives "1A0B". */
export function wordsBefore(lead: string): string {
  const [, words, label = ''] = /^(.*?\S) [:=>|] (.*)$/.exec(lead) ?? [];
  const own = words && !nameIn(label.replace(/\p{L}+: [([]?$/u, '')) && !/\d\D+\d/.test(label) ? words : lead;
  return trimEnd(own.replace(/(?<![\s:=>(["])[\s:=>(["]+$/, '').replace(/\s(?:-|in|for)$/i, ''));
}
