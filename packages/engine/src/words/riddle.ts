import { CONTROL_CHARACTERS } from '../input-error.ts';
import { formatClue, formatCode } from '../notation/code.ts';
import type { Draft } from '../riddle/draft.ts';

export const NO_ROWS = 'There are no rows here. A row is a guess and its feedback, such as 682=1,0.';
export const OTHER_GAME = 'This row may be of another game.';

export function describeLengths(one: number, other: number): string {
  return `The guesses could have ${one} or ${other} pegs. Choose the board, or put a colon before and after each guess.`;
}

export function describeUnreadKey(line: number): string {
  return `Line ${line} may say what the feedback means.`;
}

/** For when several codes fit. */
export function describeUnused(lines: number): string {
  return lines === 1
    ? 'The line that was not used may narrow it down.'
    : 'The lines that were not used may narrow it down.';
}

/** The riddle as it can be typed back. All but its rows and its board is in comments, so the whole text can be. */
export function writeBack({ rules, rows, facts, obeyed, skipped }: Draft): string {
  const stated = new Set(facts.map(({ text }) => text));
  const others = [...obeyed, ...skipped].map(({ line, text }) => ({
    line,
    text: stated.has(text) || text.startsWith('//') ? text : `// ${text}`,
  }));
  const written = rows.map(({ line, guess, feedback, words, isStranger }) => {
    if (feedback) return { line, text: formatClue(rules, { guess, ...feedback }) };
    const comment = [words.replace(/^(?:\?,\?\s*(?:\/\/)?|-(?= .*\w))\s*/, ''), isStranger && `(${OTHER_GAME})`]
      .filter(Boolean)
      .join(' ');
    return { line, text: `${formatCode(rules, guess)}=?,?${comment && `   // ${comment}`}` };
  });
  const key = rows.find((row) => row.key && !row.feedback)?.key;
  return [
    '// Some rows are unclear. Fill in how many pegs are correct and misplaced, or put // before a line that is no row.',
    ...(key ? [`// ${describeUnreadKey(key.line)} If it does not, put // before it in the riddle.`] : []),
    ...[...others, ...written]
      .sort((one, other) => one.line - other.line)
      .map(({ text }) => text.replaceAll('\t', ' ').replace(CONTROL_CHARACTERS, '?')),
  ].join('\n');
}
