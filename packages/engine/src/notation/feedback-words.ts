import type { Meaning } from './feedback-reading.ts';

// The English of feedback, and how a text is cut into it. Every word must be known, so that "at least" or "not all" is
// refused rather than dropped.

/** `present` is in the code, with nothing said about where. `total` is the same, and plainly counts those in place too. */
export type Status = Meaning | 'present' | 'total';

export interface Quantity {
  /** `all` and `rest` depend on what was said before. */
  readonly count: number | 'all' | 'rest';
  /** Whether it plainly speaks of pegs already mentioned ("both"), or plainly of others ("another"). */
  readonly among?: boolean;
}

/** Words that count nothing, but may show how the counts are meant. */
export type Link = 'verb' | 'noun' | 'color' | 'but' | 'filler';

export type Token = Status | Quantity | Link;

export const NUMBERS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const NUMBER = `(\\d|${NUMBERS.join('|')})`;
export const valueOf = (word: string) => (NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number(word));

/** Names for one pin, which need no quantity: "black white white". */
const PINS: Record<Meaning, readonly string[]> = {
  placed: ['bull', 'black', 'red', 'fermi', 'strike', 'hit', 'dead'],
  misplaced: ['cow', 'white', 'pico', 'ball', 'blow', 'injured', 'wounded'],
  absent: ['bagel', 'bagels', 'miss', 'misses', 'out', 'empty', 'blank'],
};

/** What the name of one pin stands for. */
export function meaningOfPin(word: string): Meaning | undefined {
  return (Object.keys(PINS) as Meaning[]).find((meaning) => PINS[meaning].includes(word));
}

/** What is said of the winning guess in place of a count. */
export const WIN =
  /^(?:(?:congrat\w+|correct|solved|bingo|win(?:ner)?|that(?: is)? (?:it|right|correct)|you (?:win|won|(?:got|guessed|cracked|found) it))(?: |$))+$/;

const pins = (meaning: Meaning) => `(?:${PINS[meaning].join('|')})s?`;
const PLACE = '(?:place(?:ment)?|position|pos|spot|slot|location|order|hole|space)s?';
const SET = '(?:placed|positioned|located)';
const IN = '(?:(?:in|at|on) )?(?:(?:the|its|their|an?) )?';
const WELL = '(?:well|correct(?:ly)?|right(?:ly)?|properly|perfectly)';
const BADLY = '(?:wrong(?:ly)?|incorrect(?:ly)?|improperly|badly|ill|mis)';
const PLACED = `(?:${IN}(?:right|correct|proper|same|own|exact|good) ${PLACE}|in (?:its |their )?${PLACE}|${WELL} ${SET}|${SET} (?:well|correctly|right|properly))`;
const CODE = '(?:secret )?(?:code|secret|answer|combination|solution|number|password)';
const PRESENT = `(?:correct|right|good|valid|present|found|used|included|(?:appears? |belongs? |occurs? )?(?:in|part of) (?:the|my) ${CODE})`;

/** Longer phrases come before the words that they begin with. */
const PHRASES: readonly (readonly [string, Token | ((number: string) => Token)])[] = [
  [`not ${PLACED}|${IN}(?:wrong|incorrect|different|another|bad) ${PLACE}|out of ${PLACE}`, 'misplaced'],
  [`${BADLY} ?${SET}|${SET} ${BADLY}|${PLACE} (?:is |are )?(?:wrong|incorrect)|displaced|stray`, 'misplaced'],
  [`elsewhere|somewhere else|near(?: miss(?:es)?)?|close|partials?|partially (?:correct|right)`, 'misplaced'],
  [`inexact|almost|half|colou?r (?:only|match(?:es)?)|${pins('misplaced')}`, 'misplaced'],
  [`${PLACED}|(?:its |the )?${PLACE} (?:is |are )?(?:right|correct)|spot on`, 'placed'],
  [`exacts?|perfect|full|placed|${pins('placed')}`, 'placed'],
  [`not ${PRESENT}|wrong|incorrect|absent|${pins('absent')}`, 'absent'],
  ['in (?:all|total|common)|total|altogether|overall', 'total'],
  [PRESENT, 'present'],
  [`all ${NUMBER}`, (number) => ({ count: valueOf(number), among: true })],
  [`${NUMBER} of (?:them|these|those|which)`, (number) => ({ count: valueOf(number), among: true })],
  [`of (?:these|those|which) (?:only )?${NUMBER}`, (number) => ({ count: valueOf(number), among: true })],
  [`(?:the )?(?:other|another) ${NUMBER}`, (number) => ({ count: valueOf(number) })],
  [`${NUMBER} (?:others?|more)`, (number) => ({ count: valueOf(number), among: false })],
  [NUMBER, (number) => ({ count: valueOf(number) })],
  [`of (?:the|these) ${NUMBER}`, 'filler'],
  ['another', { count: 1, among: false }],
  ['both', { count: 2, among: true }],
  ['neither', { count: 0, among: true }],
  ['no one|not one|not a single|no|none|nothing|nil', { count: 0 }],
  ['a single|single|an?', { count: 1 }],
  ['all|every(?:thing)?|each', { count: 'all', among: true }],
  ['(?:the )?(?:others?|rest|remaining)', { count: 'rest' }],
  ['is|are|was|were|sits?', 'verb'],
  ['(?:digit|number|num|letter|symbol|value)s?', 'noun'],
  ['colou?rs?', 'color'],
  ['but|yet|though|although|however|with', 'but'],
  ['and|only|just|exactly|also|the|of|it|its|they|them|these|those|which|that|there|at all', 'filler'],
  ['here|key|pegs?|pins?|match(?:es)?|has|have|contains|you|got', 'filler'],
];

/** No feedback is longer, and a paragraph need not be searched for some. */
const MOST_WORDS = 50;

let patterns: RegExp[] | undefined;

export function wordsOf(text: string): string[] {
  const words = text
    .toLowerCase()
    .replace(/n['’]t\b/g, ' not')
    .replace(/['’](?:s|re)\b|\(e?s\)/g, '')
    // An aside in brackets speaks of the pegs before it: "2 correct (1 misplaced)".
    .replace(/(?<=(?:correct|right) ?)\(/g, ' with ')
    .replace(/\d+|\p{Extended_Pictographic}/gu, ' $& ')
    .split(/[\s,;.:!&+=/|()[\]"“”-]+/)
    .filter(Boolean);
  // Beside a whole sentence a picture is an ornament. Beside a word or two it may be a pin.
  const spoken = words.filter((word) => !/(?![⚪⚫⬛⬜🔴🔵🟠-🟫🐂🐄🐮])\p{Extended_Pictographic}/u.test(word));
  return spoken.some((word) => /^(?:is|are|correct|right)$/.test(word)) && spoken.length > 2 ? spoken : words;
}

/** Reads as far as the first word that begins no phrase. */
export function tokensOf(words: readonly string[]): { tokens: Token[]; unread?: string } {
  patterns ??= PHRASES.map(([source]) => new RegExp(`^(?:${source}) `));
  const tokens: Token[] = [];
  if (words.length > MOST_WORDS) return { tokens, unread: words.join(' ') };
  for (let rest = words.map((word) => `${word} `).join(''); rest !== '';) {
    const at = patterns.findIndex((pattern) => pattern.test(rest));
    if (at === -1) return { tokens, unread: rest.trimEnd() };
    const [phrase, number = ''] = patterns[at]!.exec(rest)!;
    const meaning = PHRASES[at]![1];
    tokens.push(typeof meaning === 'function' ? meaning(number) : meaning);
    rest = rest.slice(phrase.length);
  }
  return { tokens };
}

/** Whether the text has words, and all of them are words of feedback. */
export function isInFeedbackWords(text: string): boolean {
  const { tokens, unread } = tokensOf(wordsOf(text));
  return tokens.length > 0 && unread === undefined;
}

export function isStatus(token: Token): token is Status {
  return typeof token === 'string' && ['placed', 'misplaced', 'absent', 'present', 'total'].includes(token);
}
