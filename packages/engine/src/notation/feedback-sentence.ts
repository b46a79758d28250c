import type { Meaning, Reading } from './feedback-reading.ts';
import { preferring } from '../lists.ts';
import { whyImpossible } from '../feedback.ts';
import { colorNamed, isCheer, isStatus, meaningOfPin, tokensOf, wordsOf } from './feedback-words.ts';
import type { Quantity, Status, Token } from './feedback-words.ts';

// Feedback in words is a list of pins, or a series of groups, each a quantity and what is said of it: "two digits
// are right | but both are in the wrong place".

/** The three things that "correct" is used to mean. */
const CORRECT = { inPlace: 'in-place', anywhere: 'anywhere', elsewhere: 'elsewhere' } as const;

interface Group extends Quantity {
  readonly status: Status;
  /** Whether it follows "but". */
  readonly isContrast: boolean;
  /** Whether it calls a peg correct and also says where it is. */
  readonly isQualified: boolean;
}

/** A `tally` is counts and statuses alone, a `list` adds nouns, and `prose` has a verb. */
type Style = 'tally' | 'list' | 'color-list' | 'prose';

/** Everything that these words could mean: nothing if they are not understood. */
export function readSentence(pegs: number, text: string): Reading[] {
  const words = wordsOf(text);
  if (isCheer(text)) return [{ correct: pegs, misplaced: 0 }];
  const pins = /[:=]/.test(text) ? [] : readPinNames(pegs, words);
  // "White none" is a pin and a hole, but in "black none white none" the holes may be counts.
  const isPlainList = pins.length > 0 && !/\b(?:none|nothing) (?!none|nothing)/.test(words.join(' '));
  const readings = isPlainList ? pins : [...pins, ...readTokens(pegs, words)];
  const pin = words.map((word) => colorNamed(word)?.name).find((color) => color === 'Red' || color === 'Black');
  return readings.map((reading) => ({ ...reading, pin }));
}

/** "Fermi Pico Bagel": a name for each pin, and perhaps for each empty hole. */
function readPinNames(pegs: number, words: readonly string[]): Reading[] {
  const meanings = words.map((word) => (word === 'none' || word === 'nothing' ? 'absent' : meaningOfPin(word)));
  // "Bulls" is no count of one, but "Bagels" is the word for none.
  const hasPlural = words.some((word, at) => word.endsWith('s') && meanings[at] !== 'absent');
  if (words.length === 0 || meanings.includes(undefined) || hasPlural) return [];
  const named = (meaning: Meaning) => words.filter((_, at) => meanings[at] === meaning);
  const placed = named('placed');
  const misplaced = named('misplaced');
  // In "red black" one of the two must mean something else.
  if (new Set(placed).size > 1 || new Set(misplaced).size > 1) return [];
  if (words.length > pegs && named('absent').length > 0) return [];
  return [{ correct: placed.length, misplaced: misplaced.length }];
}

function readTokens(pegs: number, words: readonly string[]): Reading[] {
  const { tokens, unread, isEnglish } = tokensOf(words);
  // "Two are right: one is in its place, and one is not."
  const endsInNot = unread === 'not' && tokens.includes('placed');
  const groups = groupsOf(endsInNot ? [...tokens, 'misplaced'] : tokens);
  if (!groups || (unread !== undefined && !(endsInNot && groups.length === 3))) return [];
  const has = (token: Token) => tokens.includes(token);
  // Other languages can make a sentence with no verb, or with "is right" as one word.
  const isTally = isEnglish || (/\d/.test(words.join('')) && (groups.length > 1 || !has('present')));
  if (has('verb')) return readGroups(pegs, groups, 'prose');
  if (has('color')) return readGroups(pegs, groups, 'color-list');
  return readGroups(pegs, groups, has('noun') || !isTally ? 'list' : 'tally');
}

function groupsOf(tokens: readonly Token[]): Group[] | undefined {
  // In "black 1, white 2" each count follows what it counts.
  const isBackward = typeof tokens.find((token) => typeof token !== 'string' || isStatus(token)) === 'string';
  const parts: { quantity: Quantity; said: Status[]; isContrast: boolean }[] = [];
  let isContrast = false;
  for (const token of isBackward ? tokens.toReversed() : tokens) {
    if (typeof token !== 'string') parts.push({ quantity: token, said: [], isContrast });
    else if (isStatus(token) && !parts.at(-1)?.said.push(token)) return undefined;
    isContrast = token === 'but' || (isContrast && token === 'filler');
  }
  const groups: Group[] = [];
  for (const { quantity, said, isContrast } of isBackward ? parts.toReversed() : parts) {
    const exact = said.filter((status) => status !== 'present');
    // "Nothing" and "no pins" stand alone.
    const isPresent = said.length > 0 || (parts.length === 1 && quantity.count === 0);
    const status = exact[0] ?? (isPresent ? 'present' : undefined);
    const isQualified = exact.length > 0 && exact.length < said.length;
    if (!status || exact.length > 1 || (status === 'absent' && isQualified)) return undefined;
    groups.push({ ...quantity, status, isContrast, isQualified });
  }
  return groups.length > 0 ? groups : undefined;
}

type Counts = Partial<Record<Status, number>>;

function readGroups(pegs: number, groups: readonly Group[], style: Style): Reading[] {
  const counts: Counts = {};
  for (const { count, status } of groups) {
    if (status === 'absent' && count === 'rest') continue;
    // In "1 red 2 black" one of the two must mean something else.
    if (status in counts) return [];
    const whole = counts.total ?? counts.present ?? pegs;
    const rest = whole - (counts.placed ?? 0) - (counts.misplaced ?? 0);
    counts[status] = count === 'all' ? whole : count === 'rest' ? rest : count;
  }
  const { absent } = counts;
  const sound = readCounts(pegs, counts, groups, style).filter(
    ({ correct, misplaced }) => correct >= 0 && misplaced >= 0 && (!absent || correct + misplaced + absent === pegs),
  );
  const possible = preferring(
    sound.filter(({ isUnusual }) => !isUnusual),
    (reading) => !whyImpossible(pegs, reading),
  );
  return [...possible, ...sound.filter(({ isUnusual }) => isUnusual)];
}

const as = (correct: number, misplaced: number, notation?: string): Reading => ({ correct, misplaced, notation });

/** A tally's "correct" is a peg in place, unless another row uses the word for any peg of the code. */
const asTally = (usual: Reading, other: Reading): Reading[] => [
  { ...usual, notation: CORRECT.inPlace },
  ...[usual, other].map((reading) => ({ ...reading, notation: CORRECT.anywhere, isUnusual: true })),
];

function readCounts(pegs: number, counts: Counts, groups: readonly Group[], style: Style): Reading[] {
  const { placed, misplaced, absent, total } = counts;
  const [first] = groups as [Group];
  const isUnplaced = placed === undefined && misplaced === undefined;
  const present = counts.present ?? total ?? (isUnplaced && absent !== undefined ? pegs - absent : undefined);

  if (present === undefined) {
    // "No digit is in its place" leaves open how many are elsewhere.
    if (style !== 'tally' && groups.length === 1 && first.count === 0) return [];
    const isQualified = groups.some((group) => group.isQualified);
    return [as(placed ?? 0, misplaced ?? 0, isQualified ? CORRECT.anywhere : undefined)];
  }
  if (total !== undefined && counts.present !== undefined) return [as(present, total - present)];
  if (isUnplaced) {
    if (present === 0) return [as(0, 0)];
    const readings = [as(present, 0), as(0, present)] as const;
    return style === 'tally' && absent === undefined && total === undefined ? asTally(...readings) : [...readings];
  }
  if (placed !== undefined && misplaced !== undefined) {
    return placed + misplaced === present ? [as(placed, misplaced)] : [];
  }
  if (total !== undefined) return [as(placed ?? total - misplaced!, misplaced ?? total - placed!)];

  if (placed !== undefined) {
    // "Two are right, one in its place" counts that one twice. "One in its place, two right" may not, nor may
    // "2 right colors, 1 right place".
    const within = as(placed, present - placed, CORRECT.anywhere);
    if (first.status === 'present' && (style !== 'color-list' || groups[1]!.isContrast)) return [within];
    return [within, as(placed, present, style === 'prose' ? CORRECT.anywhere : CORRECT.elsewhere)];
  }
  const group = groups.find(({ status }) => status === 'misplaced')!;
  return readCorrectAndMisplaced(present, misplaced!, group, style);
}

/** "Two are right, one is misplaced": is that one of the two, or a third? */
function readCorrectAndMisplaced(present: number, misplaced: number, group: Group, style: Style): Reading[] {
  const apart = as(present, misplaced);
  const within = as(present - misplaced, misplaced);
  if (group.among) return [within];
  if (group.among === false || group.count === 'rest') return [apart];
  if (misplaced > present) return [{ ...apart, notation: CORRECT.inPlace }];
  if (group.isContrast) return misplaced < present ? [within] : [apart, within];
  if (style === 'tally' || misplaced === present) return asTally(apart, within);
  if (style === 'prose') return [apart, within];
  return [
    { ...apart, notation: CORRECT.inPlace },
    { ...within, notation: CORRECT.anywhere },
  ];
}

/** What is left of text that began as a sentence, from where it stops making sense. */
export function unreadPart(text: string): string | undefined {
  const { tokens, unread } = tokensOf(wordsOf(text));
  return tokens.length > 1 ? unread : undefined;
}
