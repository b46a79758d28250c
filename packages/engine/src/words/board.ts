import { colorOf } from '../code.ts';
import { BLANK } from '../color.ts';
import { ALPHABETS, colorNoun, hasBlanks, hasLimit, NAMED_BOARDS, parseBoard, type Rules } from '../rules.ts';
import { listOf, plural } from '../words.ts';

/** What to call one symbol in the middle of a sentence. */
export interface SymbolWords {
  /** "red", "6", "A", "blank". */
  readonly name: string;
  /** "a red", "an orange", "a 6", "an 8", "an A", "a blank". */
  readonly one: string;
  /** "reds", "6s", "A's" (since "As" and "Is" are words), "blanks". */
  readonly many: string;
}

/** Color names that begin with a vowel, and the letters and the digit that do when spoken. */
const VOWEL_SOUND = /^[aeiouAEFHILMNORSX8]/;

export function symbolWords(rules: Rules, peg: number): SymbolWords {
  const color = colorOf(rules, peg);
  const name = color.name === color.letter ? color.name : color.name.toLowerCase();
  return {
    name,
    one: `${VOWEL_SOUND.test(name) ? 'an' : 'a'} ${name}`,
    many: name + (/[A-Z]/.test(name) ? "'s" : 's'),
  };
}

/** The symbols apart from the blank: "digits 1 to 6", "letters A, E and O" or "red, pink and blue". */
export function listSymbols(rules: Rules): string {
  const kind = colorNoun(rules);
  const names = rules.colors.flatMap(({ letter }, peg) =>
    letter === BLANK.letter ? [] : symbolWords(rules, peg).name,
  );
  if (kind === 'color') return listOf(names);
  const isRange = names.sort().length > 2 && ALPHABETS[kind].includes(names.join(''));
  return `${kind}s ${isRange ? `${names[0]} to ${names.at(-1)}` : listOf(names)}`;
}

/** "4 pegs, 7 colors, no repeats, 12 guesses" or "3 pegs, digits 1 to 6, with blanks". */
export function describeRules(rules: Rules): string {
  const count = rules.colors.length - Number(hasBlanks(rules));
  const kind = colorNoun(rules);
  const symbols = kind === 'color' || count === ALPHABETS[kind].length ? plural(count, kind) : listSymbols(rules);
  return [plural(rules.pegs, 'peg'), symbols, ...optionsOf(rules)].join(', ');
}

/** A board for people to read, unlike any other's: "classic", "box, with blanks" or "4 pegs, 10 colors, 8 guesses". */
export function nameBoard(rules: Rules): string {
  const [stem = ''] = rules.key.split('-');
  if (NAMED_BOARDS.includes(stem)) return [stem, ...optionsOf(rules, parseBoard(stem))].join(', ');
  if (rules.palette === 'standard' || colorNoun(rules) !== 'color') return describeRules(rules);
  return [`${plural(rules.pegs, 'peg')} in ${listSymbols(rules)}`, ...optionsOf(rules)].join(', ');
}

/** What sets these rules apart from a named board's, or else from a board with repeats and no limit. */
function optionsOf(rules: Rules, named?: Rules): string[] {
  const options = hasBlanks(rules) ? ['with blanks'] : [];
  if (rules.repeats !== (named?.repeats ?? true)) options.push('no repeats');
  if (named ? rules.limit !== named.limit : hasLimit(rules)) {
    options.push(hasLimit(rules) ? plural(rules.limit, 'guess') : 'no limit');
  }
  return options;
}

/** "Box", also with blanks or another limit, and "Custom" for a board that is no named one at heart. */
export function boardTitle({ key }: Rules): string {
  const name = NAMED_BOARDS.find((name) => key.startsWith(name)) ?? 'custom';
  return name.charAt(0).toUpperCase() + name.slice(1);
}
