import { meaningsOfMark } from '../notation/feedback-marks.ts';
import { likeliest, type Meaning } from '../notation/feedback-reading.ts';
import {
  colorNamed,
  isInFeedbackWords,
  isStatus,
  meaningOfPin,
  namesPin,
  tokensOf,
  wordsOf,
} from '../notation/feedback-words.ts';
import { isBareCounts, readingsOf } from '../notation/feedback.ts';
import markNames from '../notation/languages/mark-names.json' with { type: 'json' };

// A riddle's own key: "● = right place, ○ = wrong place", or "A cow is a digit in its own slot".

/** A mark or a word, as `termOf` gives it, and its meaning. `present` is "correct" with nothing said about where. */
type Entry = readonly [term: string, meaning: Meaning | 'present'];

/** The marks that a key may call by name. */
const MARKS_NAMED = new Map(Object.entries(markNames));

const TITLE =
  /^[\s(*•-]*(?:key|legend|note|notation|rules?|where|scoring|feedback|(?:i|we) (?:use|write))\b[\s:(-]*|^[-*•] (?=\S+ ?[=:])|^\(/i;
const HEAD =
  '(an? (?![=:>-]|means|is |for )|each )?"?(\\p{L}+|[^\\s\\p{L}\\d,;"])"?( pegs?| pins?| dots?)?' +
  '( ?[=>:] ?| (?:means?|indicates?|marks?|shows?|stands for|for|is|are|-) | {2,}|(?<=\\p{So}) )';
const ENTRY = new RegExp(`^${HEAD}(.*)`, 'iu');
const ENTRY_GAP = new RegExp(
  `(?:[,;.|]| and| while| )(?: and)? +(?=${HEAD.replace(/\((?!\?)/g, '(?:')})| and (?=\\S for )`,
  'iu',
);
/** No key is longer, and a long line need not be searched for one. */
const LONGEST_KEY = 300;
const PINS = { placed: '●', misplaced: '○', absent: '❌' };

export const marksNamed = (term: string) => MARKS_NAMED.get(term) ?? '';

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
  if (text.length > LONGEST_KEY || !ENTRY.test(text)) return undefined;
  const entries = text.split(ENTRY_GAP).map(entryIn);
  return entries.every((entry) => entry !== undefined) ? entries : undefined;
}

function entryIn(clause: string): Entry | undefined {
  const [, article, word = '', noun, joint = '', definition = ''] = ENTRY.exec(clause) ?? [];
  const term = termOf(word);
  const isMark = [...term].length === 1;
  const isName = marksNamed(term) !== '' || meaningOfPin(term) !== undefined;
  // "Red is in the right place" speaks of a peg of the code, and "a red is" of a pin.
  const isAboutPeg = /is|are/.test(joint) && !article && !noun && (isName ? colorNamed(term) : !/^\W$/.test(term));
  if (isAboutPeg || (!isMark && !isName && (!joint.trim() || isInFeedbackWords(term)))) return undefined;

  const words = wordsOf(
    definition.replace(/^(?:that )?(?:(?:the )?(?:number|count) of|how many)|\bone\W*$|\bguessed\b/gi, ''),
  );
  const { tokens, unread } = tokensOf(words);
  const [count = 1, ...others] = tokens.flatMap((token) => (typeof token === 'string' ? [] : token.count));
  const statuses = tokens.filter(isStatus);
  const [exact, rival] = statuses.filter((status) => status !== 'present');
  // "Bo: one is in place" is a row's feedback, and "Fermi  Pico" is two pins.
  const isFeedback = tokens.some((token) => typeof token === 'object') && !isName && !/[=a-z]/i.test(joint);
  const isPins = words.some(meaningOfPin) && !isMark && !joint.includes('=');
  if (unread !== undefined || statuses.length === 0 || others.length > 0 || rival || isFeedback || isPins)
    return undefined;
  if (count === 0) return exact ? undefined : [term, 'absent'];
  return count === 1 && exact !== 'total' && (exact || isMark) ? [term, exact ?? 'present'] : undefined;
}

export function keyOf(entries: readonly Entry[]) {
  const given = new Map(entries);
  const all = [...given.values()];
  const stated = [...given].map(([term, meaning]) => [term, meaning === 'present' ? 'placed' : meaning] as const);
  const named = stated.flatMap(([term, meaning]) => [...marksNamed(term)].map((mark) => [mark, meaning] as const));
  const meanings = new Map([...named, ...stated]);
  const has = (part: string) => meanings.has(part);
  // Once a known mark or word has another meaning, no other can be taken in its usual one.
  const isContrary = stated.some(([term, meaning]) => {
    const usual = [meaningOfPin(term) ?? [], meaningsOfMark(term.toUpperCase())].flat();
    return usual.length > 0 && !usual.includes(meaning);
  });

  /** The counts, words and marks of some feedback, without the signs and words that only join them. */
  function partsOf(text: string): string[] {
    return (text.toLowerCase().match(/\(s\)|\d+|\p{L}+|\S/gu) ?? []).flatMap((piece) => {
      if (has(termOf(piece))) return termOf(piece);
      const [token] = piece.length > 1 ? tokensOf([piece]).tokens : [];
      if (typeof token === 'object' && typeof token.count === 'number') return String(token.count);
      if (/^(?:and|pegs?|pins?|\(s\)|[,;.:=|/()[\]"!_·-])$/.test(piece)) return [];
      return [...piece].every(has) || piece.length < 3 ? [...piece] : piece;
    });
  }

  function read(pegs: number, text: string) {
    if (isBareCounts(text))
      return isContrary || all.find((it) => it !== 'absent') === 'misplaced' ? [] : readingsOf(pegs, text);
    const parts = partsOf(text);
    const isKeyed = parts.some(has);
    if (isKeyed && parts.every((part) => has(part) || /\d/.test(part))) {
      const inPins = parts.map((part) => (has(part) ? PINS[meanings.get(part)!] : part)).join('');
      return likeliest(pegs, readingsOf(pegs, inPins)).map(({ correct, misplaced }) => ({ correct, misplaced }));
    }
    const isInWords = /\p{L}{2}/u.test(text) && isInFeedbackWords(text);
    return (isInWords ? isContrary && namesPin(text) : isContrary || isKeyed) ? [] : readingsOf(pegs, text);
  }

  // A bare "correct" is a peg in place only if it is set against a misplaced one.
  const isVague = all.includes('present') && (all.includes('placed') || !all.includes('misplaced'));
  const isClear = !isVague && entries.every(([term, meaning]) => given.get(term) === meaning);
  const isUsual = all.length > 1 && stated.every(([term, meaning]) => meaningOfPin(term) === meaning);
  return {
    read: entries.length > 0 ? read : readingsOf,
    /** Whether each term has one meaning, and it explains a part of these rows or only says what its words always mean. */
    suits: (feedback: readonly string[]) => isClear && (isUsual || feedback.some((text) => partsOf(text).some(has))),
  };
}
