import { InputError } from '@codebreaker/engine';
import { quote } from '@codebreaker/engine/input-error';
import type { Level } from '@codebreaker/solver';
import { chosenRules, type BoardOptions, type JsonOption } from '../../input/options.ts';

export interface PuzzleOptions extends BoardOptions, JsonOption {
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

export const isRiddle = (words: readonly string[]) => /[=:]/.test(words.join()) && !/puz/i.test(words.join());

/** "3", or a range such as "2-4". */
export function parseLevels(text: string): [Level, Level] {
  const [, first, last = first] = /^\s*\+?0*([1-5])\s*(?:(?:\p{Pd}|\.\.|to)\s*([1-5])\s*)?$/u.exec(text) ?? [];
  if (first) return [Number(first), Number(last)].sort() as [Level, Level];
  throw new InputError(
    `--level takes a whole number from 1 to 5, not ${quote(text)}. With --print it also takes a range, such as 2-4.`,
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
  const requireApart = ([one]: string[], [other]: string[]) => {
    if (one && other) throw new InputError(`${one} and ${other} cannot go together.`);
  };
  const argument = words.length === 0 ? [] : [isRiddle(words) ? 'A riddle' : 'An ID'];
  const sources = [...argument, ...given('daily', 'riddle', 'path')];
  requireApart(sources, [...sources.slice(1), ...given('answer', 'level', 'technique', 'seed')]);
  requireApart(given('answer'), given('technique'));
  requireApart(given('path', 'text'), given('print'));
  requireApart(given('path'), given('text'));
  if (options.count !== 1) requireApart([...sources, ...given('answer')], given('count'));

  const [source] = sources;
  if (source && !/riddle/.test(source) && chosenRules(options)) {
    throw new InputError(`${source} takes no board, so leave out --board and the flags that adjust it.`);
  }
  if (options.letters && options.answer === undefined) throw new InputError('--letters goes with --answer.');
  requireApart(given('letters'), given('board', 'symbols'));
  const [forPrint] = given('count', 'title', 'proofs');
  if (forPrint && options.print === undefined) throw new InputError(`${forPrint} goes with --print FILE.`);
  if (options.level?.[0] !== options.level?.[1] && !isSheet(words, options)) {
    throw new InputError('One puzzle has one level. A range of levels is for a sheet: --print FILE --count N');
  }
}
