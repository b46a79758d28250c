import { resolve } from 'node:path';
import { parsePuzzleId } from '@codebreaker/engine';
import { dateInInvitation, type PuzzleRequest } from '@codebreaker/referee';
import { SHEET_COUNT } from '@codebreaker/referee/print';
import { findOtherAnswer } from '@codebreaker/referee/solving/position';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import { isRiddle, isSheet, parseLevels, requireAgreement, type PuzzleOptions } from '../modes/make/options.ts';
import { showPuzzle, writeSheet } from '../modes/make/output.ts';
import { chosenRules, JSON_FLAG, seedFlag, wholeNumber, withBoardOptions } from '../input/options.ts';
import { withSavedPlay, type Prompt } from '../terminal/prompt.ts';
import { printPath } from '../modes/puzzle/path.ts';
import { playPuzzles } from '../modes/puzzle/series.ts';
import { readOrAsk } from '../modes/solve/questions.ts';
import { printReading } from '../render/reading.ts';
import { askForRiddle, readRiddleFile, readRiddleInput } from '../input/riddle-text.ts';

export function define(command: Command, app: App): void {
  withBoardOptions(command, "classic, or a drill's or answer's own")
    .description('find the one code that fits a few rows, lesson by lesson; or make and print puzzles')
    .argument('[id...]', "a puzzle's ID or link, or the rows of a riddle, such as 682=1,0 614=0,1")
    .option('--level <1-5>', 'how hard it is; for a sheet, also a range such as 2-4', parseLevels)
    .option('--technique <name>', 'a drill that needs this technique (--path lists them)')
    .option(...seedFlag('puzzle'))
    .option('--daily [date]', "today's puzzle, or that of a past YYYY-MM-DD")
    .option('--riddle [file]', 'a riddle with one answer, from a file or pasted in')
    .option('--path', 'show the lessons and your progress')
    .option(JSON_FLAG[0], 'print the puzzle as JSON instead of playing it')
    .optionsGroup('For other people:')
    .option('--answer <code>', 'make a riddle with this answer, such as 4719')
    .option('--letters', 'read that answer as letters, though it could be colors, such as BOB')
    .option('--text', 'print the puzzle as a worded riddle instead of playing it')
    .option('--print <file>', 'write a sheet and its key as HTML; of an ID or an --answer, a card')
    .option(
      '--count <n>',
      `how many puzzles the sheet has (default: ${SHEET_COUNT.usual})`,
      wholeNumber('--count', 1, SHEET_COUNT.max),
    )
    .option('--title <text>', 'the heading of the sheet or card')
    .option('--proofs', 'put each proof in the key')
    .action(async (words: string[], options: PuzzleOptions) => {
      requireAgreement(words, options);
      if (options.path) return printPath(app, options);
      if ((options.json ?? options.text ?? options.answer ?? options.print) !== undefined) {
        if (isSheet(words, options)) return writeSheet(app, options);
        return showPuzzle(app, options, async () => (await requestOf(app, words, options))!);
      }
      await withSavedPlay(app, async (prompt) => {
        const request = await requestOf(app, words, options, prompt);
        if (request) await playPuzzles(app, prompt, request);
      });
    });
}

/** Undefined if the player left while pasting a riddle. With no prompt, nothing is printed. */
async function requestOf(
  app: App,
  words: string[],
  options: PuzzleOptions,
  prompt?: Prompt,
): Promise<PuzzleRequest | undefined> {
  const { technique, seed, daily, riddle } = options;
  const level = options.level?.[0];
  const requestFor = async (text: string): Promise<PuzzleRequest | undefined> => {
    const reading = await readOrAsk(app.screen, prompt, text, options);
    if (reading && prompt) printReading(app.screen, reading, findOtherAnswer(reading.rules, reading.clues, true));
    return reading && { kind: 'rows', ...reading };
  };
  if (daily !== undefined) return { kind: 'daily', date: daily === true ? undefined : daily };
  if (isRiddle(words)) return requestFor(words.join('\n'));
  if (words.length > 0)
    return { kind: 'rows', ...parsePuzzleId(words.join(' ')), date: dateInInvitation(words.join(' ')) };
  if (seed !== undefined) await app.referee.games.noteSeed(seed);
  if (riddle === undefined) return { kind: 'made', rules: chosenRules(options, 'classic'), level, technique, seed };
  const text =
    riddle !== true
      ? await readRiddleFile(resolve(app.cwd, riddle))
      : await (prompt ? askForRiddle(app, prompt) : readRiddleInput(app));
  const hasLeft = prompt?.hasEnded() && (prompt.interactive || !text);
  return hasLeft ? undefined : requestFor(text);
}
