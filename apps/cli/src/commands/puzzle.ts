import { resolve } from 'node:path';
import { formatClue, InputError, parsePuzzleId } from '@codebreaker/engine';
import { dateInInvitation, type PuzzleRequest } from '@codebreaker/referee';
import type { Level } from '@codebreaker/solver';
import type { Command } from 'commander';
import { readRiddle, type Reading } from '../clues.ts';
import type { App } from '../context.ts';
import {
  chosenRules,
  JSON_FLAG,
  seedFlag,
  wholeNumber,
  withBoardOptions,
  type BoardOptions,
  type JsonOption,
} from '../options.ts';
import { withSavedPlay, type Prompt } from '../prompt.ts';
import { printPath } from '../puzzle/path.ts';
import { playPuzzles } from '../puzzle/series.ts';
import { printReading } from '../render/reading.ts';
import { askForRiddle, readRiddleFile, readRiddleInput } from '../riddle-text.ts';

interface PuzzleOptions extends BoardOptions, JsonOption {
  readonly level?: Level;
  readonly technique?: string;
  readonly seed?: number;
  readonly daily?: string | true;
  readonly riddle?: string | true;
  readonly path?: true;
}

export function addPuzzle(program: Command, app: App): void {
  const { screen } = app;
  withBoardOptions(program.command('puzzle'), "classic, or a drill's own")
    .description('find the one code that fits a few rows, lesson by lesson')
    .argument('[id...]', "a puzzle's ID or link, or the rows of a riddle, such as 682=1,0 614=0,1")
    .option('--level <1-5>', 'how hard it is', wholeNumber('--level', 1, 5))
    .option('--technique <name>', 'a drill that needs this technique (--path lists them)')
    .option(...seedFlag('puzzle'))
    .option('--daily [date]', "today's puzzle, or that of a past YYYY-MM-DD")
    .option('--riddle [file]', 'a riddle with one answer, from a file or pasted in')
    .option('--path', 'show the lessons and your progress')
    .option(JSON_FLAG[0], 'print the puzzle as JSON instead of playing it')
    .action(async (words: string[], options: PuzzleOptions) => {
      requireOneSource(words, options);
      const { puzzles } = app.referee();
      if (options.path) return printPath(app, options);
      if (options.json) {
        const { id, rules, level, clues, daily } = await puzzles.peek((await requestOf(app, words, options))!);
        return screen.json({ id, board: rules.key, level, clues: clues.map((clue) => formatClue(rules, clue)), daily });
      }
      await withSavedPlay(app, async (prompt) => {
        const request = await requestOf(app, words, options, prompt);
        if (request) await playPuzzles(app, prompt, request);
      });
    });
}

const isRiddle = (words: readonly string[]) => /[=:]/.test(words.join()) && !/puz/i.test(words.join());

function requireOneSource(words: readonly string[], options: PuzzleOptions): void {
  const given = (...flags: (keyof PuzzleOptions)[]) =>
    flags.filter((flag) => options[flag] !== undefined).map((flag) => `--${flag}`);
  const argument = words.length === 0 ? [] : [isRiddle(words) ? 'A riddle' : 'An ID'];
  const sources = [...argument, ...given('daily', 'riddle', 'path')];
  const [source, other] = [...sources, ...given('level', 'technique', 'seed').slice(0, sources.length)];
  if (other) throw new InputError(`${source} and ${other} cannot go together.`);
  if (source && !/riddle/.test(source) && chosenRules(options)) {
    throw new InputError(`${source} takes no board, so leave out --board and the flags that adjust it.`);
  }
}

/** Undefined if the player left while pasting a riddle. With no prompt, nothing is printed. */
async function requestOf(
  app: App,
  words: string[],
  options: PuzzleOptions,
  prompt?: Prompt,
): Promise<PuzzleRequest | undefined> {
  const { level, technique, seed, daily, riddle } = options;
  const shown = (reading: Reading): PuzzleRequest => {
    if (prompt) printReading(app.screen, reading);
    return { kind: 'rows', ...reading };
  };
  if (daily !== undefined) return { kind: 'daily', date: daily === true ? undefined : daily };
  if (isRiddle(words)) return shown(readRiddle(words.join('\n'), options));
  if (words.length > 0)
    return { kind: 'rows', ...parsePuzzleId(words.join(' ')), date: dateInInvitation(words.join(' ')) };
  if (riddle === undefined) return { kind: 'made', rules: chosenRules(options, 'classic'), level, technique, seed };
  const text =
    riddle !== true
      ? await readRiddleFile(resolve(app.cwd, riddle))
      : await (prompt ? askForRiddle(app, prompt) : readRiddleInput(app));
  return text === undefined ? undefined : shown(readRiddle(text, options));
}
