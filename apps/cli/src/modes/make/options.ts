import { InputError } from '@codebreaker/engine';
import { quote } from '@codebreaker/engine/input-error';
import { say, sentences, type Value } from '@codebreaker/messages';
import type { Level } from '@codebreaker/solver/coach';
import { chosenRules, clash, hasOwnBoard, lacking, type Options } from '../../input/options.ts';

export interface PuzzleOptions extends Options {
  /** The easiest and the hardest, which differ only for a sheet. */
  readonly level?: readonly [Level, Level];
  readonly technique?: string;
  readonly seed?: number;
  readonly daily?: string | true;
  readonly riddle?: string | true;
  readonly path?: true;
  readonly answer?: string;
  readonly letters?: true;
  readonly text?: true;
  readonly print?: string;
  readonly count?: number;
  readonly title?: string;
  readonly proofs?: true;
}

const LEVEL_RANGE = say('flags.levelRange');

export const isRiddle = (words: readonly string[]) => /[=:]/.test(words.join()) && !/puz/i.test(words.join());

/** "3", or a range such as "2-4". */
export function parseLevels(text: string): [Level, Level] {
  const [, first, last = first] = /^\s*\+?0*([1-5])\s*(?:(?:\p{Pd}|\.\.|to)\s*([1-5])\s*)?$/u.exec(text) ?? [];
  if (first) return [Number(first), Number(last)].sort() as [Level, Level];
  throw new InputError(
    sentences(say('input.wholeNumber', { what: '--level', min: 1, max: 5, text: quote(text) }), LEVEL_RANGE),
  );
}

/** Whether `--print` is to make puzzles of its own, rather than a card of one that is given. */
export function isSheet(words: readonly string[], { print, daily, riddle, answer }: PuzzleOptions): boolean {
  return print !== undefined && words.length === 0 && (daily ?? riddle ?? answer) === undefined;
}

/** No flag may be passed over in silence. */
export function requireAgreement(words: readonly string[], options: PuzzleOptions): void {
  const given = (...flags: (keyof PuzzleOptions)[]) =>
    flags.filter((flag) => options[flag] !== undefined).map((flag) => `--${flag}`);
  const requireApart = ([one]: Value[], [other]: Value[]) => {
    if (one && other) throw clash(one, other);
  };
  const argument = words.length === 0 ? [] : [say('flags.argument', { isRiddle: isRiddle(words) })];
  const sources = [...argument, ...given('daily', 'riddle', 'path')];
  requireApart(sources, [...sources.slice(1), ...given('answer', 'level', 'technique', 'seed')]);
  requireApart(given('answer'), given('technique'));
  requireApart(given('path', 'text'), given('print'));
  requireApart(given('path'), given('text'));
  if (options.count !== 1) requireApart([...sources, ...given('answer')], given('count'));

  const [source] = sources;
  if (source && source !== '--riddle' && !isRiddle(words) && chosenRules(options)) throw hasOwnBoard(source);
  if (options.letters && options.answer === undefined) throw lacking('--letters', '--answer');
  requireApart(given('letters'), given('board', 'symbols'));
  const [forPrint] = given('count', 'title', 'proofs');
  if (forPrint && options.print === undefined) throw lacking(forPrint, '--print FILE');
  if (options.level?.[0] !== options.level?.[1] && !isSheet(words, options)) throw new InputError(LEVEL_RANGE);
}
