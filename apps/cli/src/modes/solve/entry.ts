import { formatCode, InputError, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { parseRow } from '@codebreaker/engine/notation/clue';
import { exampleCode } from '@codebreaker/engine/code';
import { attempt } from '@codebreaker/engine/input-error';
import { requireRowCount } from '@codebreaker/engine/rules';
import { wholeNumber } from '../../input/options.ts';
import { suggestingBoard } from '../../input/other-board.ts';
import { wordOf } from '../../terminal/prompt.ts';
import type { Page } from '../../terminal/screen.ts';

/** Returns the rows as they are after this entry, unless it is a word. */
export function parseEntry(
  rules: Rules,
  clues: readonly Clue[],
  suggestion: Code | undefined,
  line: string,
): readonly Clue[] | 'help' | 'quit' {
  const word = wordOf(line);
  if (word === 'help' || word === 'quit') return word;
  const [verb = '', row = '', ...rest] = word.split(/\s+/, 50);
  if (verb === 'undo' || verb === 'edit') {
    if (clues.length === 0) throw new InputError(`There is no row to ${verb} yet.`);
    if (word === 'undo') return clues.slice(0, -1);
    if (verb === 'undo' || rest.length === 0)
      throw new InputError('Type undo alone, or edit with a row and its pins, such as: edit 1 0,1');
    const index = wholeNumber('edit', 1, clues.length)(row) - 1;
    return clues.with(index, readRow(rules, rest.join(' '), clues[index]!.guess));
  }
  if (!suggestion) throw new InputError('These rows conflict, so mend one first: type edit ROW PINS, undo or quit.');
  return requireRowCount([...clues, readRow(rules, line, suggestion)]);
}

/** A whole clue, or just the pins for a guess that is already known. */
function readRow(rules: Rules, text: string, guess: Code): Clue {
  const parse = (board: Rules) => parseRow(board, text, guess);
  return text.includes('=') ? suggestingBoard(rules, text, parse) : parse(rules);
}

export function renderHelp(page: Page, rules: Rules): string[] {
  const { bold } = page.style;
  const own = `${formatCode(rules, exampleCode(rules))}=1,0`;
  return page.wrap(
    'Answer each guess with its pins:',
    `- ${bold('1,0')} or ${bold('1 0')}: how many are correct and misplaced; or pins or words, as in ${bold('R O')}, ${bold('1A0B')} or ${bold('1 black')}`,
    `- ${bold(own)}: a guess of your own, and its pins`,
    `- ${bold('undo')}, ${bold('edit 2 0,1')} (a row and its pins or clue), ${bold('help')}, ${bold('quit')}`,
  );
}

/** The rows with one more, if the line is a whole clue. */
export function withClue(rules: Rules, clues: readonly Clue[], line = ''): readonly Clue[] | undefined {
  return attempt(() => {
    const clue = parseRow(rules, line, []);
    return clue.guess.length > 0 ? requireRowCount([...clues, clue]) : undefined;
  });
}
