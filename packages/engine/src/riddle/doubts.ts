import {
  colorNamed,
  isInFeedbackWords,
  meaningOfPin,
  namesPin,
  phrasesIn,
  says,
  without,
  wordsOf,
} from '../notation/feedback-words.ts';
import { countEach } from '../lists.ts';
import { isBareCounts } from '../notation/feedback.ts';
import { anyOf } from '../notation/languages/index.ts';
import { marksNamed, termOf } from './key.ts';
import { nameIn } from './labels.ts';
import type { Line } from './lines.ts';
import type { Row } from './rows.ts';

// Leaving out a remark can only leave more codes, with two exceptions: a key or a header that was not understood, and a
// sign that the rows are of two games. Rows that these bear on are asked about, although they could be read.

/** How feedback is written. Only `words` say by themselves what they mean. */
type Style = 'counts' | 'marks' | 'pins' | 'words';

export function styleOf(feedback: string): Style {
  if (isBareCounts(feedback.replace(/^- +/, '')) || /^[\d\s|,;]+$/.test(feedback)) return 'counts';
  if (namesPin(feedback)) return 'pins';
  const hasWord = wordsOf(feedback).some((word) => /\p{L}{3}/u.test(word) && !/^[bcfkoprwx]+$/.test(word));
  return hasWord || isInFeedbackWords(feedback) ? 'words' : 'marks';
}

const PAIR = new RegExp(`(?<!\\p{L})(\\p{L}+) (?:${anyOf('and')}|n) (\\p{L}+)`, 'giu');

/** "Bulls and Cows" names a game, and "R = red" a peg. Neither says what feedback means. */
function withoutNames(plain: string, hasCounts: boolean): string {
  const isGame = (one: string, other: string) => {
    const [first, second] = [one, other].map((word) => (colorNamed(word) ? undefined : meaningOfPin(termOf(word))));
    return first && second && first !== second && (!hasCounts || first === 'placed');
  };
  return plain
    .replace(/\b([A-Z]) ?[=:] ?(\p{L}+)/gu, (all, letter, name: string) =>
      colorNamed(name)?.letter === letter ? '' : all,
    )
    .replace(/pico[ ,/-]+fermi|\b(?:1a2b|xaxb)\b/gi, '')
    .replace(PAIR, (all, one: string, other: string) => (isGame(one, other) ? '' : all));
}

/** Three words or more, or a definition, in none of the known languages. A question is no key in any. */
function isForeign(plain: string): boolean {
  // Where there are no spaces, two characters make about a word.
  const words = plain.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Thai}]{1,2}|\p{L}+/gu) ?? [];
  // One everyday word in a long line may be borrowed.
  const isKnown = phrasesIn(plain, 'everyday').length * 8 >= words.length && !/\p{sc=Hira}/u.test(plain);
  return (
    !isKnown && !plain.endsWith('?') && (words.length >= 3 || /\p{L} ?[=:] ?\p{L}/u.test(plain)) && nameIn(plain) !== ''
  );
}

/** Short cells, or just above the rows a few words that are no sentence. */
function mayBeHeader(plain: string, isJustAbove: boolean): boolean {
  const cells = plain.split(/\s*[|\t,;/(]\s*|\s{2,}/);
  if (/[.!?]$|\d/.test(plain) || cells.some((cell) => cell.split(' ').length > 4)) return false;
  if (cells.length > 2 || /[|\t]/.test(plain)) return true;
  const rest = without(plain, 'guessName').replace(' and ', ' ');
  const isTitle = says(rest, 'everyday') || /puzzle|mastermind|challenge|teaser|code$/i.test(plain);
  return isJustAbove && /[\s/]/.test(plain) && !isTitle;
}

/** The marks that a remark writes. "A" may be an article, and a sign may be a bullet or a hyphen. */
function marksIn(plain: string): string[] {
  const text = plain.replace(/(?<!\p{L})A (?=\d|[a-z]{3})(?!means|stands)|^[-*•+] |(?<=\w)-(?=\w)|(?<=\w\w) - /gu, '');
  const marks = text.match(/(?<![\p{sc=Latin}'’])[A-Z](?!\p{sc=Latin})|[^\p{L}\d\s]/gu) ?? [];
  return /\p{L}/u.test(plain) ? marks.map((mark) => mark.toLowerCase()) : [];
}

/** The first remark that may say what the rows' marks or counts mean. `isExplained` if a key or a header has said so. */
export function findUnreadKey(remarks: readonly Line[], rows: readonly Row[], isExplained: boolean): Line | undefined {
  const inStyle = (style: Style) => rows.filter(({ words }) => styleOf(words) === style);
  const counts = isExplained ? [] : inStyle('counts');
  const marks = new Set(
    inStyle('marks').flatMap(({ words }) => words.toLowerCase().match(/[^\d\s,;.:=|/()[\]]/gu) ?? []),
  );
  const pins = new Set(inStyle('pins').flatMap(({ words }) => wordsOf(words).filter(meaningOfPin).map(termOf)));
  // A letter or a folk term is explained by writing it. Counts, pictures and colors can be spoken of in other words,
  // though GUESS=1,0 is this program's own form.
  const canBeSpokenOf =
    counts.some(({ pieces }) => pieces[0].joint !== '=') ||
    (!isExplained && (pins.has('white') || [...marks].some((mark) => /[^a-vx-z]/.test(mark))));
  const hasCounts = counts.length > 0;
  const isTable = counts.some(({ words }) => !words.includes(','));
  const justAbove = isTable && remarks.findLast(({ line }) => line < rows[0]!.line);

  return remarks.find((remark) => {
    const plain = withoutNames(remark.plain, hasCounts);
    const named = phrasesIn(plain, 'bull', 'cow', 'colors').map(termOf);
    const namesBothPins = named.every(meaningOfPin) && new Set(named.map(meaningOfPin)).size > 1;
    return (
      named.some((term) => pins.has(term)) ||
      [...named.flatMap((term) => [...marksNamed(term)]), ...marksIn(plain)].some((mark) => marks.has(mark)) ||
      /\d (?:bull|cow)/i.test(plain) ||
      (says(plain, 'reversed') && !says(plain, 'noun', 'guessName')) ||
      (canBeSpokenOf && (says(plain, 'placed', 'misplaced', 'keyWords') || isForeign(plain))) ||
      (hasCounts && (namesBothPins || says(plain, 'bull', 'cow') || mayBeHeader(plain, remark === justAbove)))
    );
  });
}

/** Whether a remark says what "correct" means, which bears on a tally such as "2 correct, 1 misplaced". */
export function definesCorrect({ plain }: Line): boolean {
  return says(/(?:^|["“«])(\p{L}+)(?:["”»]| ?=| means)/u.exec(plain)?.[1] ?? '', 'present');
}

const PLAYER = /\bp(?:layer)? ?\d\b/i;
const NEW_GAME = new RegExp(`^\\W*${anyOf('newGame')}\\W*$`, 'i');

/** The rows that may be about another code: after a new title, under another name, beside a row or numbered like one. */
export function findStrangers(remarks: readonly Line[], rows: readonly Row[]): Set<Row> {
  const newGame = remarks.find(({ line, plain }) => line > rows[0]!.line && NEW_GAME.test(plain))?.line ?? Infinity;
  // A longer lead is a story, and a lead that holds the feedback is no name.
  const names = rows.map(({ words, pieces: [{ lead }] }) =>
    lead.includes(words) ? '' : (PLAYER.exec(lead)?.[0] ?? (wordsOf(lead).length > 3 ? '' : nameIn(lead))),
  );
  const counts = countEach(names);
  const most = Math.max(...counts.values());
  const usual = counts.get('') === most ? '' : names.find((name) => counts.get(name) === most);
  // "Primo tentativo" and "Secondo tentativo" only count the rows.
  const areOrdinals =
    most === 1 && names[0]!.split(' ').some((word) => word && names.every((name) => name.includes(word)));
  const tags = rows.map(({ words, pieces: [{ lead }] }) =>
    lead.includes(words) ? undefined : /^\D*(\d+)\D*$|^\W*([a-z])[.):]/i.exec(lead)?.slice(1).join(''),
  );
  const isListed = new Set(tags).size > 1;
  return new Set(
    rows.filter((row, at) => {
      const isTwin = isListed && tags[at] !== undefined && tags.indexOf(tags[at]) < at;
      return row.line > newGame || (names[at] !== usual && !areOrdinals) || isTwin || row.pieces[0].isBeside;
    }),
  );
}
