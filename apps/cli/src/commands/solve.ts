import {
  boardOf,
  describeRules,
  exampleCode,
  formatCode,
  formatPhrase,
  InputError,
  parseClue,
  parseFeedback,
  plural,
  type Clue,
  type Code,
  type Rules,
  requireRowCount,
} from '@codebreaker/engine';
import { consult, describeRemaining } from '@codebreaker/solver';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import { rulesOf, suggestingBoard, wholeNumber, withBoardOptions, type BoardOptions } from '../options.ts';
import { withPrompt, wordOf, type Prompt } from '../prompt.ts';
import { renderBoard, renderCode, renderPalette } from '../render/board.ts';
import { renderConflict } from '../render/conflict.ts';
import type { Screen } from '../screen.ts';

export function addSolve(program: Command, app: App): void {
  withBoardOptions(program.command('solve'))
    .description('the computer breaks your code')
    .action((options: BoardOptions) => {
      const rules = rulesOf(options);
      return withPrompt(app, (prompt) => solve(app.screen, prompt, rules));
    });
}

async function solve(screen: Screen, prompt: Prompt, rules: Rules): Promise<void> {
  screen.say(`${screen.style.bold('Think of a code')} (${describeRules({ ...rules, limit: Infinity })})`);
  screen.print(...renderPalette(screen, rules));
  printHelp(screen, rules);

  let clues: readonly Clue[] = [];
  for (;;) {
    if (clues.length > 0) screen.print('', ...renderBoard(screen, rules, boardOf(rules, clues)));
    screen.print('');
    const position = consult(rules, clues);
    if (position.kind === 'solved') {
      return screen.print(
        `Solved in ${plural(position.guesses, 'guess')}: ${renderCode(screen, rules, position.code)}`,
      );
    }
    const suggestion = position.kind === 'open' ? position.advice.best : undefined;
    if (position.kind === 'open') {
      const { remaining, best, why } = position.advice;
      screen.say(screen.style.dim(`${describeRemaining(remaining)} ${formatPhrase(rules, why)}`));
      screen.print(`${screen.style.bold(`Guess ${clues.length + 1}:`)} ${renderCode(screen, rules, best)}`);
    } else {
      screen.say(...renderConflict(rules, clues, position.conflict), 'To change a row, type edit ROW PINS.');
    }

    let entry;
    while (
      (entry = await prompt.ask(suggestion ? 'Pins: ' : 'Edit or undo: ', (line) =>
        parseEntry(rules, clues, suggestion, line),
      )) === 'help'
    ) {
      printHelp(screen, rules);
    }
    if (entry === undefined || entry === 'quit') return screen.print('Goodbye.');
    clues = entry;
  }
}

/** Returns the rows as they are after this entry, unless it is a word. */
function parseEntry(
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
    return clues.with(index, parseRow(rules, rest.join(' '), clues[index]!.guess));
  }
  if (!suggestion) throw new InputError('These rows conflict, so mend one first: type edit ROW PINS, undo or quit.');
  return requireRowCount([...clues, parseRow(rules, line, suggestion)]);
}

/** A whole clue, or just the pins for a guess that is already known. */
function parseRow(rules: Rules, text: string, guess: Code): Clue {
  return text.includes('=') ? suggestingBoard(rules, text, parseClue) : { guess, ...parseFeedback(rules, text) };
}

function printHelp(screen: Screen, rules: Rules): void {
  const { bold } = screen.style;
  const own = `${formatCode(rules, exampleCode(rules))}=1,0`;
  screen.say(
    'Answer each guess with its pins:',
    `- ${bold('1,0')} or ${bold('1 0')}: how many are correct and misplaced; or pins, as in ${bold('R O')}`,
    `- ${bold(own)}: a guess of your own, and its pins`,
    `- ${bold('undo')}, ${bold('edit 2 0,1')} (a row and its pins or clue), ${bold('help')}, ${bold('quit')}`,
  );
}
