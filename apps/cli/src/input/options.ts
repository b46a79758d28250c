import { InputError, parseBoard, parseCode, parseSymbols, type Code, type Rules } from '@codebreaker/engine';
import { NAMED_BOARDS, RULE_RANGES } from '@codebreaker/engine/rules';
import { parseWholeNumber } from '@codebreaker/engine/notation/whole-number';
import { say, type Value } from '@codebreaker/messages';
import type { Command } from 'commander';
import { suggestingBoard } from './other-board.ts';

/** The flags that many commands share. Each command has only those that it has added. */
export interface Options {
  readonly board?: string;
  readonly pegs?: number;
  readonly symbols?: string;
  readonly blanks?: true;
  /** Commander makes this true unless `--no-repeats` is given, so true says nothing. */
  readonly repeats?: boolean;
  readonly guesses?: number;
  readonly json?: true;
  readonly dodge?: true;
  readonly number?: number;
}

export const DODGE_FLAG = ['--dodge', 'your games against the dodger, which are counted apart'] as const;

export const JSON_FLAG = ['--json', 'print JSON'] as const;

export const seedFlag = (what: 'codes' | 'puzzle') =>
  [
    '--seed <n>',
    `the same number gives the same ${what}`,
    wholeNumber('--seed', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  ] as const;

export function withBoardOptions(command: Command, fallback = 'mini'): Command {
  const { pegs, guesses } = RULE_RANGES;
  return command
    .optionsGroup('The board:')
    .option('--board <board>', `${NAMED_BOARDS.join(', ')}, or pegs x colors such as 4x7 (default: ${fallback})`)
    .option('--pegs <n>', 'how many pegs a code has', wholeNumber('--pegs', pegs.min, pegs.max))
    .option('--symbols <list>', 'digits (1-6), letters (A-F) or colors (red,pink,silver,blue)')
    .option('--blanks', 'an empty hole, typed as _, counts as one more color')
    .option('--no-repeats', 'no color twice in a code')
    .option('--guesses <n>', 'the most guesses a game may take', wholeNumber('--guesses', guesses.min, guesses.max))
    .optionsGroup('');
}

/** The board that the flags ask for, if they ask for one. */
export function chosenRules(options: Options, fallback?: string): Rules | undefined {
  const { board, pegs, symbols, blanks, repeats, guesses } = options;
  return repeats === false || (board ?? pegs ?? symbols ?? blanks ?? guesses) !== undefined
    ? rulesOf({ ...options, board: board ?? fallback })
    : undefined;
}

export function rulesOf({ board = 'mini', pegs, symbols, blanks, repeats, guesses }: Options): Rules {
  return parseBoard(board, {
    pegs,
    symbols: symbols === undefined ? undefined : parseSymbols(symbols),
    blanks,
    repeats: repeats === false ? false : undefined,
    limit: guesses,
  });
}

export function wholeNumber(what: string, min: number, max: number): (text: string) => number {
  return (text) => parseWholeNumber(what, text, min, max);
}

export function readCode(rules: Rules, text: string): Code {
  return suggestingBoard(rules, text, parseCode);
}

export const clash = (one: Value, another: Value) => new InputError(say('flags.clash', { one, another }));

export const lacking = (flag: string, needed: string) => new InputError(say('flags.needs', { flag, needed }));

export const hasOwnBoard = (source: Value) => new InputError(say('flags.ownBoard', { source }));
