import { BLANK } from '../color.ts';
import { attempt } from '../input-error.ts';
import { colorNamed, says, without } from '../notation/feedback-words.ts';
import { inferBoard } from '../notation/infer-board.ts';
import { anyOf } from '../notation/languages/index.ts';
import { parseSymbols } from '../notation/symbol-list.ts';
import { symbolKind, hasBlanks, parseBoard, STANDARD, type Adjustments, type Rules, type Symbols } from '../rules.ts';
import { isLabel } from './labels.ts';
import { SENTENCE_GAP, type Line } from './lines.ts';

// What a remark says of the board. Only a whole clause counts: "the first digit is 1-5" lists no symbols.

const SYMBOLS = anyOf('symbols');
const LIST = new RegExp(`^(?:the )?(?:available |possible )?${SYMBOLS}(?: used| available)?(?: ?:| are:?) (.+?)\\.?$`);
const HEADED_LIST = /^([^:]+): ?(.+?)[.。]?$/;
const RANGE_ITEM = new RegExp(`^(?:${anyOf('from')} ?)?([\\da-z]) ?${anyOf('to')} ?([\\da-z])$`);
const RANGE = new RegExp(
  `^(?:(?:all |each |the |its |only |using |uses ){0,3}(?:${SYMBOLS}:? ?)?(?:(?:is|are|go|run|range|used) ){0,2})` +
    `(?:${anyOf('from')} )?([\\da-z]) ?(?:-|\\.\\.|(?<![a-z])${anyOf('to')}(?![a-z])|(?<=between . )and) ?([\\da-z])(?: only)?$`,
);
const CLAUSE_GAP = /[,;()!。،]|\.$| with (?=\D)| and (?=\D{2})/;

/** The symbols in "Colors: red, green, blue". */
export function symbolsListed(plain: string): Symbols | undefined {
  const text = plain.toLowerCase();
  const [, heading = '', items] = HEADED_LIST.exec(text) ?? [];
  const isHeaded = says(heading, 'symbolList') && !without(heading, 'symbolList');
  const list = isHeaded
    ? items!
        .split(/ ?[,、،] ?/)
        .map(inEnglish)
        .join()
    : LIST.exec(text)?.[1];
  return list ? attempt(() => parseSymbols(list)) : undefined;
}

function inEnglish(item: string): string {
  return colorNamed(item)?.name ?? (says(item, 'blank') ? BLANK.letter : item.replace(RANGE_ITEM, '$1-$2'));
}

/** The board that the guesses and the remarks suggest, with the sentences that changed it and those that did not. */
export function findBoard(guesses: readonly Symbols[], remarks: readonly Line[]) {
  const letters = guesses.map((guess) => guess.letters);
  let inferred = inferBoard(guesses);
  const facts: Line[] = [];
  const others: Line[] = [];
  for (const remark of remarks) {
    const parts = remark.plain.split(SENTENCE_GAP).map((plain) => ({ line: remark.line, text: plain, plain }));
    const stated = parts.filter(({ plain }) => {
      const board = withFacts(inferred, plain, letters);
      inferred = board ?? inferred;
      return board;
    });
    facts.push(...(stated.length === parts.length ? [remark] : stated));
    others.push(...(stated[0] ? parts.filter((part) => !stated.includes(part)) : [remark]));
  }
  return { inferred, facts, others: others.filter(({ plain }) => !isLabel(plain)) };
}

/** The board with what a sentence says of it, or nothing if it says nothing or the guesses say otherwise. */
function withFacts(rules: Rules, sentence: string, guesses: readonly string[]): Rules | undefined {
  const text = sentence
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^(?:[-*•#]+|note:|rules?:) /, '');
  const clauses = text.split(CLAUSE_GAP).map((clause) => clause.trim());
  const range = clauses.map((clause) => RANGE.exec(clause)).find(Boolean);
  const isRange = range && new RegExp(SYMBOLS).test(text);
  const listed =
    symbolsListed(text) ?? (isRange ? attempt(() => parseSymbols(`${range[1]}-${range[2]}`)) : moreColors(rules, text));

  const pegs = [...guesses.join('')];
  const isOwnKind = listed?.kind === symbolKind(rules) || (listed?.kind === 'letter' && symbolKind(rules) === 'color');
  const holdsGuesses = listed && pegs.every((peg) => peg === '_' || (isOwnKind && listed.letters.includes(peg)));
  const hasRepeat = guesses.some((guess) => new Set(guess).size < guess.length);
  const facts: Adjustments = {
    ...(holdsGuesses && { symbols: listed }),
    ...(!hasRepeat &&
      clauses.some((clause) => /\p{L}/u.test(clause) && !without(clause, 'noRepeats')) && { repeats: false }),
    ...(clauses.some((clause) => /^(?:blanks|gaps|empty holes) (?:are )?allowed$/.test(clause)) && { blanks: true }),
  };
  if (Object.keys(facts).length === 0) return undefined;
  return attempt(() => parseBoard(rules.key, { blanks: hasBlanks(rules), ...facts }));
}

/** "8 colors" does not name them, but the board must have room for those that no guess shows. */
function moreColors(rules: Rules, text: string): Symbols | undefined {
  const count = Number(/\b(\d+) (?:possible |different )?colou?rs\b/.exec(text)?.[1]);
  if (!(count > Math.max(rules.colors.length, rules.pegs)) || symbolKind(rules) !== 'color') return undefined;
  const letters = new Set([...rules.colors.map(({ letter }) => letter), ...STANDARD]);
  return { kind: 'color', letters: [...letters].slice(0, count).join('') };
}
