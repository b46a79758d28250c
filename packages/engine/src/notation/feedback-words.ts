import { COLORS, type Color } from '../color.ts';
import type { Meaning } from './feedback-reading.ts';
import { anyOf, LANGUAGES, sourcesOf, type Kind, type Language } from './languages/index.ts';

// Cuts a text into the words of feedback. All must be known, and of one language, so that "at least" or "not all" is
// never dropped.

export type Status = Meaning | 'present' | 'total';

export interface Quantity {
  /** `all` and `rest` depend on what was said before. */
  readonly count: number | 'all' | 'rest';
  /** Whether it plainly speaks of pegs already mentioned ("both"), or plainly of others ("another"). */
  readonly among?: boolean;
}

export type Token = Status | Quantity | 'verb' | 'noun' | 'color' | 'but' | 'filler';

/** What each kind of phrase stands for. The longest is taken, and of equal ones the first. A `#` gives the count. */
const TOKENS = {
  misplaced: 'misplaced',
  near: 'misplaced',
  cow: 'misplaced',
  placed: 'placed',
  exact: 'placed',
  bull: 'placed',
  absent: 'absent',
  hole: 'absent',
  total: 'total',
  present: 'present',
  count: { count: 0 },
  among: { count: 0, among: true },
  more: { count: 0, among: false },
  none: { count: 0 },
  one: { count: 1 },
  another: { count: 1, among: false },
  both: { count: 2, among: true },
  neither: { count: 0, among: true },
  all: { count: 'all', among: true },
  rest: { count: 'rest' },
  verb: 'verb',
  noun: 'noun',
  color: 'color',
  but: 'but',
  filler: 'filler',
} as const satisfies Partial<Record<Kind, Token>>;

const COLORED_PINS: Record<string, Meaning> = { Black: 'placed', Red: 'placed', White: 'misplaced' };

/** No feedback is longer, and a paragraph need not be searched for some. */
const MOST_WORDS = 50;

/** Whether it is what the winning guess gets in place of a count. */
export const isCheer = (text: string) => /\p{L}/u.test(text) && !without(text, 'cheer');

function withoutAccents(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .normalize('NFD')
    .replace(/\p{M}|ـ/gu, '')
    .replaceAll('ß', 'ss')
    .replaceAll('ة', 'ه')
    .replaceAll('ى', 'ي');
}

export function wordsOf(text: string): string[] {
  const words = withoutAccents(text.toLowerCase())
    .replace(/n['’]t\b/g, ' not')
    .replace(/(?<=\b[nl])['’]/g, ' ')
    .replace(/['’](?:s|re)\b|\(e?s?\)/g, '')
    // An aside in brackets speaks of the pegs before it: "2 correct (1 misplaced)".
    .replace(/(?<=(?:correct|right) ?)\(/g, ' with ')
    .replace(/\d+|\p{Extended_Pictographic}/gu, ' $& ')
    // Signs after the words may be pins, and so are not understood.
    .replace(/ [+-]+$/, ' ±')
    .split(/[\s,;.:!¡&+=/|()[\]"“”-]+/)
    .filter(Boolean);
  // Beside a whole sentence a picture is an ornament. Beside a word or two it may be a pin.
  const spoken = words.filter((word) => !/(?![⚪⚫⬛⬜🔴🔵🟠-🟫🐂🐄🐮])\p{Extended_Pictographic}/u.test(word));
  return spoken.length < words.length && spoken.length > 2 && spoken.join(' ').match(phrases(['present']))
    ? spoken
    : words;
}

const compiled = new Map<string, RegExp>();

/** Patterns are compiled at first use, since most runs of the program read no words at all. */
function pattern(name: string, flags: string, source: () => string): RegExp {
  if (!compiled.has(name)) compiled.set(name, new RegExp(withoutAccents(source()), flags));
  return compiled.get(name)!;
}

/** A letter of a script that puts spaces between its words. Ranges compile far faster than Unicode properties. */
const LETTER = '[a-z\\u0400-\\u06ff]';

function phrases(kinds: Kind[]): RegExp {
  return pattern(kinds.join(), 'g', () => `(?<!${LETTER})${anyOf(...kinds)}(?!${LETTER})`);
}

/** The phrases of these kinds, in any language, that a text has. */
export function phrasesIn(text: string, ...kinds: Kind[]): string[] {
  return wordsOf(text).join(' ').match(phrases(kinds)) ?? [];
}

export const says = (text: string, ...kinds: Kind[]) => phrasesIn(text, ...kinds).length > 0;

/** A text's words without those phrases. */
export function without(text: string, ...kinds: Kind[]): string {
  return wordsOf(text).join(' ').replace(phrases(kinds), '').trim();
}

/** The color that a word names, in any language. */
export function colorNamed(word: string): Color | undefined {
  const names = pattern('color names', '', () => {
    const groups = COLORS.map((_, at) => LANGUAGES.map((language) => sourcesOf(language, 'colors')[at]).join('|'));
    return `^(?:(${groups.join(')|(')}))$`;
  });
  return COLORS[names.exec(withoutAccents(word.toLowerCase()))?.slice(1).findIndex(Boolean) ?? -1];
}

/** What the name of one pin stands for. It needs no quantity: "black white white". */
export function meaningOfPin(word: string): Meaning | undefined {
  const kind = (['bull', 'cow', 'hole'] as const).find((it) => word.match(phrases([it]))?.[0] === word);
  return kind ? TOKENS[kind] : COLORED_PINS[colorNamed(word)?.name ?? ''];
}

export const namesPin = (text: string) => wordsOf(text).some((word) => (meaningOfPin(word) ?? 'absent') !== 'absent');

/** A language's phrases, each as a pattern that matches only where it is told to begin. */
function grammarOf(language: Language) {
  const numbers = sourcesOf(language, 'numbers');
  const colors = sourcesOf(language, 'colors');
  const sources: (readonly [string | undefined, Token | undefined])[] = [
    ...Object.entries(TOKENS).map(([kind, token]) => [sourcesOf(language, kind as Kind).join('|'), token] as const),
    ...COLORS.map(({ name }, at) => [colors[at], COLORED_PINS[name]] as const),
    ['#', TOKENS.count],
  ];
  // Each number has a group of its own, after one for a digit.
  const number = `(?:(\\d)|(${numbers.join(')|(')}))`;
  // Chinese has no spaces, and Arabic joins its "and" to the next word.
  const end = '(?: |(?<=[\\u4e00-\\u9fff]|(?:^| )و))';
  return sources.flatMap(([source, token]) => {
    if (!source || !token) return [];
    const sticky = new RegExp(withoutAccents(`(?:${source.replaceAll('#', number)})${end}`), 'y');
    return { sticky, token, groups: numbers.length + 1 };
  });
}

const grammars = new Map<Language, ReturnType<typeof grammarOf>>();

/** The longest phrase of a language that begins at this place. */
function phraseAt(text: string, at: number, language: Language) {
  if (!grammars.has(language)) grammars.set(language, grammarOf(language));
  let longest: { token: Token; length: number } | undefined;
  for (const { sticky, token, groups } of grammars.get(language)!) {
    sticky.lastIndex = at;
    const [phrase = '', ...numbers] = sticky.exec(text) ?? [];
    if (phrase.length <= (longest?.length ?? 0)) continue;
    const group = numbers.findIndex(Boolean);
    const count = group % groups === 0 ? Number(numbers[group]) : (group % groups) - 1;
    longest = { token: group === -1 || typeof token === 'string' ? token : { ...token, count }, length: phrase.length };
  }
  return longest;
}

export interface Tokens {
  readonly tokens: Token[];
  /** From the first word that begins no phrase. */
  readonly unread?: string;
  readonly isEnglish?: boolean;
}

/** Reads in the language that goes furthest. */
export function tokensOf(words: readonly string[]): Tokens {
  const text = words.map((word) => `${word} `).join('');
  let best: Tokens = { tokens: [], unread: text.trimEnd() };
  for (const language of words.length > MOST_WORDS ? [] : LANGUAGES) {
    const tokens: Token[] = [];
    let at = 0;
    for (let phrase; at < text.length && (phrase = phraseAt(text, at, language)); at += phrase.length) {
      tokens.push(phrase.token);
    }
    if (at === text.length) return { tokens, isEnglish: language === LANGUAGES[0] };
    if (text.length - at <= best.unread!.length) best = { tokens, unread: text.slice(at).trimEnd() };
  }
  return best;
}

/** Whether the text has words, and all of them are words of feedback. */
export function isInFeedbackWords(text: string): boolean {
  const { tokens, unread } = tokensOf(wordsOf(text));
  return tokens.length > 0 && unread === undefined;
}

export function isStatus(token: Token): token is Status {
  return typeof token === 'string' && ['placed', 'misplaced', 'absent', 'present', 'total'].includes(token);
}
