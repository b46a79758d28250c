import {
  boardOf,
  countCodes,
  describeRules,
  exampleCode,
  formatCode,
  formatPhrase,
  InputError,
  parseRow,
  plural,
  score,
  type Clue,
  type Code,
  type Rules,
  requireRowCount,
} from '@codebreaker/engine/parts';
import { consult, describeRemaining, listCandidates } from '@codebreaker/solver';
import type { Command } from 'commander';
import type { Tool } from '../context.ts';
import { rulesOf, wholeNumber, withBoardOptions, type BoardOptions } from '../options.ts';
import { isInDigits, suggestDigits, suggestingBoard } from '../other-board.ts';
import { withPrompt, wordOf, type Prompt } from '../prompt.ts';
import { renderBoard, renderCode, renderPalette } from '../render/board.ts';
import { renderConflict } from '../render/conflict.ts';
import { IN_PINS } from '../render/proof.ts';
import { renderFewCodes, renderReading } from '../render/reading.ts';
import type { Screen } from '../screen.ts';

/** On boards of up to so many codes, advice takes no time worth saving. */
const QUICK_CODES = 50_000;

export function addSolve(program: Command, app: Tool): void {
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
  const digitsNote = suggestDigits(rules);
  for (;;) {
    if (clues.length > 0) screen.print('', ...renderBoard(screen, rules, boardOf(rules, clues)));
    screen.print('');
    const position = consult(rules, clues, IN_PINS);
    if (position.kind === 'solved') {
      return screen.print(
        `Solved in ${plural(position.guesses, 'guess')}: ${renderCode(screen, rules, position.code)}`,
      );
    }
    const suggestion = position.kind === 'open' ? position.advice.best : undefined;
    if (position.kind === 'open') {
      const { remaining, best, why } = position.advice;
      screen.say(
        screen.style.dim(`${describeRemaining(remaining)} ${formatPhrase(rules, why)}`),
        ...renderFewCodes(rules, clues, remaining),
      );
      screen.print(`${screen.style.bold(`Guess ${clues.length + 1}:`)} ${renderCode(screen, rules, best)}`);
    } else {
      screen.say(...renderConflict(rules, clues, position.conflict), 'To change a row, type edit ROW PINS.');
    }

    let entry;
    let typed = '';
    while (
      (entry = await prompt.ask(suggestion ? 'Pins: ' : 'Edit or undo: ', (line) =>
        parseEntry(rules, clues, suggestion, (typed = line)),
      )) === 'help'
    ) {
      printHelp(screen, rules);
    }
    if (entry === undefined || entry === 'quit') return screen.print('Goodbye.');
    const before = clues;
    clues = countCodes(rules) > QUICK_CODES ? await withPastedRows(prompt, rules, entry) : entry;
    if (prompt.hasEnded()) return screen.print('Goodbye.');
    for (const [index, clue] of clues.entries()) {
      if (clue !== before[index]) screen.say(renderReading(screen, rules, clue, index + 1));
    }
    const isOwnGuess = clues.length > before.length && clues[before.length]!.guess !== suggestion;
    if (isOwnGuess && isInDigits(typed)) for (const line of digitsNote.splice(0)) screen.say(line);
  }
}

/**
 * Takes the whole clues that are already waiting, since advice between them would come too late to be used.
 * It stops where the player has something to see: at a win, a conflict or a line that is no such clue.
 */
async function withPastedRows(prompt: Prompt, rules: Rules, clues: readonly Clue[]): Promise<readonly Clue[]> {
  let witness: Code | undefined;
  for (;;) {
    const longer = withClue(rules, clues, prompt.peek());
    if (!longer || clues.some(({ correct }) => correct === rules.pegs)) return clues;
    // One code that fits shows that there is no conflict, and it often fits the next row too.
    if (!witness || !fits(witness, clues.at(-1)!)) [witness] = listCandidates(rules, clues, 1);
    if (!witness || !(await prompt.skip())) return clues;
    clues = longer;
  }
}

function withClue(rules: Rules, clues: readonly Clue[], line = ''): readonly Clue[] | undefined {
  try {
    const clue = parseRow(rules, line, []);
    return clue.guess.length > 0 ? requireRowCount([...clues, clue]) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function fits(code: Code, { guess, correct, misplaced }: Clue): boolean {
  const feedback = score(code, guess);
  return feedback.correct === correct && feedback.misplaced === misplaced;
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

function printHelp(screen: Screen, rules: Rules): void {
  const { bold } = screen.style;
  const own = `${formatCode(rules, exampleCode(rules))}=1,0`;
  screen.say(
    'Answer each guess with its pins:',
    `- ${bold('1,0')} or ${bold('1 0')}: how many are correct and misplaced; or pins or words, as in ${bold('R O')}, ${bold('1A0B')} or ${bold('1 black')}`,
    `- ${bold(own)}: a guess of your own, and its pins`,
    `- ${bold('undo')}, ${bold('edit 2 0,1')} (a row and its pins or clue), ${bold('help')}, ${bold('quit')}`,
  );
}
