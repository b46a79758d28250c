import { currentLanguage, faceOf, list, say, type Maybe, type Sentence } from '@codebreaker/messages';
import { BLANK, type Color } from '../color.ts';
import { ALPHABETS, symbolKind, hasBlanks, hasLimit, NAMED_BOARDS, parseBoard, type Rules } from '../rules.ts';

/** The symbols apart from the blank: "1 to 6", "A, E and O" or "red, pink and blue". */
export function listSymbols(rules: Rules, join: 'and' | 'comma' = 'and'): Sentence {
  const kind = symbolKind(rules);
  const colors = rules.colors.filter(({ letter }) => letter !== BLANK.letter);
  if (kind === 'color') return list(join, colors.map(nameColor));
  const letters = colors.map(({ letter }) => letter).sort();
  const isRange = letters.length > 2 && ALPHABETS[kind].includes(letters.join(''));
  return isRange ? say('common.range', { from: letters[0]!, to: letters.at(-1)! }) : list(join, letters);
}

/** Its name within a sentence, where it is not to be drawn. */
export const nameColor = ({ name }: Color): Sentence => say('common.color', { name });

/** Its name where it stands alone. */
export const labelColor = ({ name }: Color): Sentence => say('common.colorLabel', { name });

/** "R (red), B (blue) and G (green)". */
export const listLetters = ({ colors }: Rules): Sentence =>
  list(
    'and',
    colors
      .filter(({ emoji }) => emoji)
      .map((color) => say('common.aside', { main: faceOf(color), aside: nameColor(color) })),
  );

const countPegs = ({ pegs }: Rules) => say('common.board.pegs', { pegs });

/** "4 pegs, 7 colors, no repeats, 12 guesses" or "3 pegs, digits 1 to 6, with blanks". */
export function describeRules(rules: Rules): Sentence {
  const count = rules.colors.length - Number(hasBlanks(rules));
  const kind = symbolKind(rules);
  const symbols =
    kind === 'color' || count === ALPHABETS[kind].length
      ? say('common.symbols', { kind, count })
      : say('common.board.symbols', { kind, symbols: listSymbols(rules) });
  return list('comma', [countPegs(rules), symbols, ...optionsOf(rules)]);
}

/** The named board that this is at heart, whatever its blanks, repeats and limit. */
export const namedBoardOf = ({ key }: Rules): string | undefined => NAMED_BOARDS.find((name) => key.startsWith(name));

/** A board for people to read, unlike any other's: "classic", "box, with blanks" or "4 pegs, 10 colors, 8 guesses". */
export function nameBoard(rules: Rules): Sentence {
  const named = namedBoardOf(rules);
  if (named) return list('comma', [say('common.board.name', { name: named }), ...optionsOf(rules, parseBoard(named))]);
  if (rules.palette === 'standard' || symbolKind(rules) !== 'color') return describeRules(rules);
  const own = say('common.board.ownColors', { pegs: countPegs(rules), colors: listSymbols(rules) });
  return list('comma', [own, ...optionsOf(rules)]);
}

/** What sets these rules apart from a named board's, or else from a board with repeats and no limit. */
function optionsOf(rules: Rules, named?: Rules): Maybe[] {
  const limit = hasLimit(rules) ? say('common.guesses', { count: rules.limit }) : say('common.board.noLimit');
  return [
    hasBlanks(rules) && say('common.board.blanks'),
    rules.repeats !== (named?.repeats ?? true) && say('common.board.noRepeats'),
    (named ? rules.limit !== named.limit : hasLimit(rules)) && limit,
  ];
}

/** "Box", also with blanks or another limit, and "Custom" for a board that is no named one at heart. */
export function boardTitle(rules: Rules): Sentence {
  return say('common.board.title', { name: namedBoardOf(rules) ?? '' });
}

/** For digits that were typed on a board of colors. */
export const describeDigits = (rules: Rules): Sentence => say('common.digits', { color: nameColor(rules.colors[0]!) });

/** Whether typing a digit for a color needs explaining. Outside English the pegs wear those digits. */
export const areLettersWorn = (rules: Rules): boolean => symbolKind(rules) === 'color' && currentLanguage() === 'en';
