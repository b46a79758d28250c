import { whyImpossible, type Feedback } from './feedback.ts';

// Feedback in English is a series of groups, each a quantity and what is said of it: "two digits are right | but both
// are in the wrong place". Every word must be known, so that "at least" or "not all" is refused rather than dropped.

/** `present` is in the code, with nothing said about where. */
type Status = 'placed' | 'misplaced' | 'present' | 'absent';

interface Quantity {
  /** `all` and `rest` depend on the groups before. */
  readonly count: number | 'all' | 'rest';
  /** Whether it plainly speaks of pegs already mentioned ("both"), or plainly of others ("another"). */
  readonly among?: boolean;
}

/** A `verb` makes a sentence of what would otherwise be a tally. */
type Token = Status | Quantity | 'verb' | 'filler';

const NUMBERS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven'];
const NUMBER = `(\\d|${NUMBERS.join('|')})`;
const PLACE = '(?:place|position|spot|slot|location|order|hole)s?';
const SET = '(?:placed|positioned|located)';
const IN = '(?:(?:in|at|on) )?(?:(?:the|its|their|an?) )?';
const WELL = '(?:well|correctly|right(?:ly)?|properly|perfectly)';
const BADLY = '(?:wrong(?:ly)?|incorrectly|badly|ill|mis)';
const PLACED = `(?:${IN}(?:right|correct|proper|same|own|exact) ${PLACE}|in (?:its |their )?${PLACE}|${WELL} ${SET}|${SET} ${WELL})`;
const PRESENT = '(?:correct|right|good|present|(?:appears? )?in the (?:code|secret|answer|combination))';

/** Names for one pin, which need no quantity: "black white white". */
const PLACED_PIN = 'bulls?|blacks?|reds?|fermis?|strikes?|hits?';
const MISPLACED_PIN = 'cows?|whites?|picos?|balls?|blows?';

const valueOf = (word: string) => (NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number(word));

/** Longer phrases come before the words that they begin with. */
const PHRASES: readonly (readonly [string, Token | ((number: string) => Token)])[] = [
  [`not ${PLACED}|${IN}(?:wrong|incorrect|different|another) ${PLACE}|out of ${PLACE}`, 'misplaced'],
  [`${BADLY} ?${SET}|${SET} ${BADLY}|elsewhere|somewhere else|near(?: miss(?:es)?)?|close|partials?`, 'misplaced'],
  [`inexact|almost|half|colou?r (?:only|match(?:es)?)|${MISPLACED_PIN}`, 'misplaced'],
  [`${PLACED}|exacts?|perfect|full|placed|${PLACED_PIN}`, 'placed'],
  [`not ${PRESENT}|wrong|incorrect|absent`, 'absent'],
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
  ['no one|not one|no|none|nothing|nil|bagels?', { count: 0 }],
  ['a single|single|an?', { count: 1 }],
  ['all|every(?:thing)?|each', { count: 'all', among: true }],
  ['(?:the )?(?:others?|rest|remaining)', { count: 'rest' }],
  ['is|are|was|were|(?:digit|number|colou?r|letter|symbol)s?', 'verb'],
  ['and|but|yet|though|however|only|just|exactly|also|the|of|it|its|they|them|these|those|which|that|there', 'filler'],
  ['here|with|key|pegs?|pins?|match(?:es)?', 'filler'],
];

let patterns: RegExp[] | undefined;

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/n['’]t\b/g, ' not')
    .replace(/['’](?:s|re)\b|\(s\)/g, '')
    .replace(/\d+/g, ' $& ')
    .split(/[\s,;.:!&+=/()"“”-]+/)
    .filter(Boolean);
}

/** Reads as far as the first word that begins no phrase. */
function tokensOf(words: readonly string[]): { tokens: Token[]; unread?: string } {
  patterns ??= PHRASES.map(([source]) => new RegExp(`^(?:${source}) `));
  const tokens: Token[] = [];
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

/** What is left of text that began as a sentence, from where it stops making sense. */
export function unreadPart(text: string): string | undefined {
  const { tokens, unread } = tokensOf(wordsOf(text));
  return tokens.length > 1 ? unread : undefined;
}

/** Everything that these words could mean: nothing if they are not understood. */
export function readSentence(pegs: number, text: string): Feedback[] {
  const words = wordsOf(text);
  const countPins = (names: string) => words.filter((word) => word.match(`^(?:${names})$`)).length;
  const pins = { correct: countPins(PLACED_PIN), misplaced: countPins(MISPLACED_PIN) };
  if (words.length > 0 && pins.correct + pins.misplaced === words.length) return [pins];

  const { tokens, unread } = tokensOf(words);
  if (unread) return [];
  const groups = groupsOf(tokens.filter((token) => token !== 'verb' && token !== 'filler'));
  return groups ? readGroups(pegs, groups, !tokens.includes('verb')) : [];
}

type Group = Quantity & { readonly status: Status };

function groupsOf(tokens: readonly (Status | Quantity)[]): Group[] | undefined {
  // "black 1, white 2" is "2 white, 1 black" backward.
  const ordered = typeof tokens[0] === 'string' ? tokens.toReversed() : tokens;
  const parts: { quantity: Quantity; said: Set<Status> }[] = [];
  for (const token of ordered) {
    if (typeof token !== 'string') parts.push({ quantity: token, said: new Set() });
    else if (!parts.at(-1)?.said.add(token)) return undefined;
  }
  const groups: Group[] = [];
  for (const { quantity, said } of parts) {
    if (said.has('placed') || said.has('misplaced')) said.delete('present');
    // "Nothing" and "no pins" stand alone.
    if (said.size === 0 && parts.length === 1 && quantity.count === 0) said.add('present');
    const [status, contrary] = said;
    if (!status || contrary) return undefined;
    groups.push({ ...quantity, status });
  }
  return groups.length > 0 ? groups : undefined;
}

function readGroups(pegs: number, groups: readonly Group[], isTally: boolean): Feedback[] {
  const [first] = groups as [Group];
  const counts: Partial<Record<Status, number>> = {};
  for (const { count, status } of groups) {
    if (status === 'absent' && count === 'rest') continue;
    // In "1 red 2 black" one of the two must mean something else.
    if (status in counts) return [];
    const whole = counts.present ?? pegs;
    const rest = whole - (counts.placed ?? 0) - (counts.misplaced ?? 0);
    counts[status] = count === 'all' ? whole : count === 'rest' ? rest : count;
  }
  const { placed, misplaced, absent } = counts;
  const { among, count } = groups.find(({ status }) => status === 'misplaced') ?? {};
  const unplaced = placed === undefined && misplaced === undefined;
  const present = counts.present ?? (unplaced && absent !== undefined ? pegs - absent : undefined);

  let readings: [number, number][];
  if (present === undefined) {
    // "No digit is in its place" leaves open how many are elsewhere.
    readings = !isTally && groups.length === 1 && first.count === 0 ? [] : [[placed ?? 0, misplaced ?? 0]];
  } else if (unplaced) {
    // In a tally "correct" is this game's own word for a peg in place. In a riddle's sentence it may be anywhere.
    readings = [[present, 0]];
    if (!isTally || absent !== undefined) readings.push([0, present]);
  } else if (misplaced === undefined) {
    // "Two are right, one in its place" counts that one twice. "One in its place, two right" may not.
    readings = [[placed!, present - placed!]];
    if (first.status !== 'present') readings.push([placed!, present]);
  } else if (placed !== undefined) {
    readings = placed + misplaced === present ? [[placed, misplaced]] : [];
  } else {
    // "Two are right, one is misplaced": is that one of the two, or a third?
    const isAmong = among ?? (count === 'rest' || (isTally || misplaced >= present ? false : undefined));
    readings = [];
    if (isAmong !== true) readings.push([present, misplaced]);
    if (isAmong !== false) readings.push([present - misplaced, misplaced]);
  }

  const sound = readings
    .filter(([one, other]) => one >= 0 && other >= 0 && (!absent || one + other + absent === pegs))
    .map(([correct, misplaced]) => ({ correct, misplaced }));
  // A reading that the board rules out is no rival, but if it is the only one, the error should say why.
  const possible = sound.filter((feedback) => !whyImpossible(pegs, feedback));
  return possible.length > 0 ? possible : sound;
}
