import type { FeedbackReader } from '../notation/clue.ts';
import { meaningsOfMark } from '../notation/feedback-marks.ts';
import { isBareCounts, readingsOf } from '../notation/feedback.ts';
import { likeliest, type Meaning, type Reading } from '../notation/feedback-reading.ts';
import {
  colorNamed,
  isInFeedbackWords,
  isStatus,
  meaningOfPin,
  tokensOf,
  wordsOf,
} from '../notation/feedback-words.ts';

// A riddle's own key: "● = right place, ○ = wrong place", or "A cow is a digit in its own slot".

interface Entry {
  /** A mark, or a word as `termOf` gives it. */
  readonly term: string;
  /** `present` is "correct" with nothing said about where. */
  readonly meaning: Meaning | 'present';
}

/** The marks that a key may call by name. */
const MARKS_NAMED: Record<string, string> = {
  black: 'bk●⚫⬛■',
  white: 'w○⚪⬜□',
  red: 'r🔴🟥',
  green: 'g🟢🟩',
  yellow: 'y🟡🟨',
  bull: 'b🐂',
  cow: 'c🐄🐮',
  fermi: 'f',
  pico: 'p',
  star: '*★⭐',
  asterisk: '*',
  plus: '+',
  minus: '-',
  check: '✓✔✅',
  tick: '✓✔✅',
};

const TITLE =
  /^[\s(*•-]*(?:key|legend|note|notation|rules?|where|scoring|feedback|(?:i|we) (?:use|write))\b[\s:(-]*|^[-*•] (?=\S+ ?[=:])|^\(/i;
const ENTRY =
  /(?<=^|[\s,;(|/])(an? (?![=:>-]|means|is |for )|each |every )?"?(?:1(?![.)]))?(\p{L}+|[^\s\p{L}\d,;(|/"])"?( pegs?| pins?| dots?| signs?)?(\s*[=>]\s*|\s(?:means?|indicates?|marks?|shows?|stands for|for|is|are)\s|\s*:\s*|\s-\s|\s+)/giu;
const COUNTING = /^(?:that )?(?:(?:the )?(?:number|count) of|how many)|\bone$|\bguessed\b/gi;

export const marksNamed = (term: string) => (Object.hasOwn(MARKS_NAMED, term) ? MARKS_NAMED[term]! : '');
const isKnownName = (term: string) => marksNamed(term) !== '' || meaningOfPin(term) !== undefined;

/** One spelling for all forms of a word: small and singular, and in English for a color or a Russian pin. */
export function termOf(word: string): string {
  const small = /\p{L}{2}/u.test(word) ? wordsOf(word).join('') : word.toLowerCase();
  const pin = /[а-я]/.test(small) ? meaningOfPin(small) : undefined;
  const singular = /[^su]s$/.test(small) && small.length > 3 ? small.slice(0, -1) : small;
  return colorNamed(small)?.name.toLowerCase() ?? (pin ? (pin === 'placed' ? 'bull' : 'cow') : singular);
}

/** What the line defines, if all of it is a key. */
export function entriesIn(plain: string): Entry[] | undefined {
  const text = plain.replace(TITLE, '');
  // No key is longer, and a long line need not be searched for one.
  const heads = text.length > 300 ? [] : headsIn(text);
  const entries = heads.map(({ term, end, isFirm, mayNamePin }, at) => {
    const said = text.slice(end, heads[at + 1]?.index).replace(/[\s,;.)]+(?:and|while|whereas)?\s*$/i, '');
    const meaning = meaningOf(said.replace(COUNTING, ''), isFirm, mayNamePin);
    return meaning && { term, meaning };
  });
  const isKey = entries.every((entry) => entry !== undefined);
  return isKey && entries.some(({ term, meaning }) => meaning !== 'present' || [...term].length === 1)
    ? entries
    : undefined;
}

/** Each term that is being defined, with where its definition begins. */
function headsIn(text: string) {
  const heads = [];
  const pattern = new RegExp(ENTRY);
  for (let match; (match = pattern.exec(text));) {
    const [whole, article, word = '', noun, gap = ''] = match;
    const term = termOf(word);
    const joint = gap.trim().toLowerCase();
    const isMark = [...term].length === 1;
    const isName = isKnownName(term);
    const isPinAlone = isName && !/^(?:red|black|white|green|yellow|out|empty|blank)$/.test(term);
    // "Red is in the right place" speaks of a peg of the code, and "a red is" of a pin.
    const isHead = /^(?:is|are)$/.test(joint)
      ? (isName && Boolean(article ?? noun)) || isPinAlone || (isMark && !/\p{L}|\p{Emoji_Presentation}/u.test(term))
      : joint === ''
        ? (heads.length === 0 && isPinAlone) || (isMark && !/[\p{L}&.=:-]/u.test(term))
        : isMark || isName || !isInFeedbackWords(term);
    // After a mere colon or gap, "one is right" is more likely a row's feedback.
    const isFirm = isName || /\p{L}/u.test(joint) || (isMark && joint === '=');
    // "B = bulls" defines a mark, but "Fermi Pico" is two pins.
    const mayNamePin = (isMark && joint !== '') || (isName && joint === '=');
    if (heads.length === 0 && (!isHead || match.index > 0)) break;
    if (isHead) heads.push({ index: match.index, end: match.index + whole.length, term, isFirm, mayNamePin });
    else pattern.lastIndex = match.index + (article ?? word).length;
  }
  return heads;
}

function meaningOf(text: string, mayCount: boolean, mayNamePin: boolean): Entry['meaning'] | undefined {
  const words = wordsOf(text);
  const { tokens, unread } = tokensOf(words);
  const counts = tokens.flatMap((token) => (typeof token === 'string' ? [] : token.count));
  if (unread !== undefined || counts.length > Number(mayCount)) return undefined;
  if (!mayNamePin && words.some(meaningOfPin)) return undefined;
  const said = tokens.filter(isStatus);
  const [exact, other] = said.filter((status) => status !== 'present');
  if (counts[0] === 0) return exact || said.length === 0 ? undefined : 'absent';
  if ((counts[0] ?? 1) !== 1 || other || exact === 'total') return undefined;
  return exact ?? (said.length > 0 ? 'present' : undefined);
}

const MOST_ENTRIES = 30;

export class Key {
  readonly #meanings = new Map<string, Meaning>();
  /** Whether it gives a known mark or word another meaning, after which no other can be taken in its usual one. */
  #isContrary = false;
  readonly #entries: readonly Entry[];

  constructor(given: readonly Entry[]) {
    const entries = [...new Map(given.map((entry) => [`${entry.term} ${entry.meaning}`, entry])).values()];
    this.#entries = entries.slice(0, MOST_ENTRIES);
    for (const { term, meaning: said } of this.#entries.filter((entry) => this.isClear(entry))) {
      const meaning = said === 'present' ? 'placed' : said;
      const usual = [meaningOfPin(term) ?? [], meaningsOfMark(term.toUpperCase())].flat();
      this.#isContrary ||= usual.length > 0 && !usual.includes(meaning);
      this.#meanings.set(term, meaning);
      for (const mark of marksNamed(term)) {
        if (!entries.some((entry) => entry.term === mark)) this.#meanings.set(mark, meaning);
      }
    }
  }

  /** A term has one meaning, and a bare "correct" is a peg in place only if it is set against a misplaced one. */
  isClear({ term, meaning }: Entry): boolean {
    const has = (wanted: Meaning) => this.#entries.some((entry) => entry.meaning === wanted);
    if (meaning === 'present' && (has('placed') || !has('misplaced'))) return false;
    return this.#entries.every((entry) => entry.term !== term || entry.meaning === meaning);
  }

  /** Whether it is about these rows: it explains a part of one, or only says what its words always mean. */
  bearsOn(feedback: readonly string[]): boolean {
    const isUsual = this.#entries.every(({ term, meaning }) => meaningOfPin(term) === meaning);
    return (isUsual && this.#entries.length > 1) || feedback.some((text) => this.#partsOf(text).some(this.#has));
  }

  readonly read: FeedbackReader = (pegs, text) => {
    if (this.#entries.length === 0) return readingsOf(pegs, text);
    if (isBareCounts(text)) return this.#readBareCounts(pegs, text);
    const parts = this.#partsOf(text);
    const unknown = parts.filter((part) => !this.#has(part) && !/\d/.test(part));
    if (unknown.length === 0 && parts.some(this.#has)) return this.#readParts(pegs, parts);

    const words = wordsOf(text);
    const isInWords = /\p{L}{2}/u.test(text) && isInFeedbackWords(text);
    const isTouched = isInWords
      ? this.#isContrary && words.some((word) => (meaningOfPin(word) ?? 'absent') !== 'absent')
      : unknown.length > 0 && (this.#isContrary || parts.some(this.#has));
    return isTouched ? [] : readingsOf(pegs, text);
  };

  readonly #has = (part: string) => this.#meanings.has(part);

  #readBareCounts(pegs: number, text: string): Reading[] {
    const readings = readingsOf(pegs, text);
    const isInDoubt =
      this.#isContrary || this.#entries.find(({ meaning }) => meaning !== 'absent')?.meaning === 'misplaced';
    const swapped = readings.map(({ correct, misplaced }) => ({ correct: misplaced, misplaced: correct }));
    return isInDoubt ? [...readings, ...swapped] : readings;
  }

  /** The counts, words and marks of some feedback, without the signs and words that only join them. */
  #partsOf(text: string): string[] {
    const pieces =
      text
        .toLowerCase()
        .replace(/\(s\)/g, '')
        .match(/\d+|\p{L}+|\S/gu) ?? [];
    return pieces.flatMap((piece) => {
      if (this.#has(termOf(piece))) return termOf(piece);
      const [token] = piece.length > 1 ? tokensOf([piece]).tokens : [];
      if (typeof token === 'object' && typeof token.count === 'number') return String(token.count);
      if (/^(?:and|pegs?|pins?|[,;.:=|/()[\]"!_·-])$/.test(piece)) return [];
      return [...piece].every(this.#has) || piece.length < 3 ? [...piece] : piece;
    });
  }

  #readParts(pegs: number, parts: readonly string[]): Reading[] {
    const marks = { placed: '●', misplaced: '○', absent: '❌' };
    const written = parts.map((part) => (this.#has(part) ? marks[this.#meanings.get(part)!] : part));
    return likeliest(pegs, readingsOf(pegs, written.join(''))).map(({ correct, misplaced }) => ({
      correct,
      misplaced,
    }));
  }
}
