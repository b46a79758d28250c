import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { formatClue, formatCode, InputError } from '@codebreaker/engine';
import type { PuzzleRequest, PuzzleState } from '@codebreaker/referee';
import {
  boardForAnswer,
  cardPage,
  describeNearest,
  describeSheet,
  drawSeed,
  makeSheet,
  mayBeLetters,
  parseTitle,
  RIDDLE_LEVEL,
  sheetPage,
  wordRiddle,
} from '@codebreaker/referee/print';
import { Failure, type App } from '../../context.ts';
import { chosenRules, readCode, rulesOf } from '../../input/options.ts';
import { outputFile, requireWritable } from '../../input/output-file.ts';
import { coach } from '../../coach.ts';
import { withProgress } from '../../terminal/progress.ts';
import type { PuzzleOptions } from './options.ts';

type Shown = Pick<PuzzleState, 'id' | 'rules' | 'level' | 'clues' | 'daily'>;

/** Gives a puzzle as JSON, in words or as a card, instead of playing it. */
export async function showPuzzle(app: App, options: PuzzleOptions, request: () => Promise<PuzzleRequest>) {
  const { screen, commandName } = app;
  const file = options.print === undefined ? undefined : pageFile(app, options);
  const made = options.answer === undefined ? undefined : await makeRiddle(app, options.answer, options);
  const puzzle = made ?? (await app.referee().puzzles.peek(await request()));
  const { id, rules, clues, level } = puzzle;
  const key = options.proofs && (await coach.explain(rules, clues));
  const saved = file?.save(cardPage({ id, rules, clues, key }, file));

  if (options.json) {
    return screen.json({
      ...asJson(puzzle),
      ...(made && { answer: formatCode(rules, made.answer), seed: made.seed }),
      text: made || options.text ? wordRiddle(puzzle) : undefined,
      file: file?.path,
    });
  }
  const isGuessed = made && !options.letters && !chosenRules(options) && mayBeLetters(options.answer!);
  if (isGuessed) screen.complain('The answer was read as colors. If it is a word, add --letters.');
  if (saved) return screen.say(`A card with a riddle of level ${level}: ${id}`, ...saved);
  screen.print(wordRiddle(puzzle));
  if (options.text) return;
  // These lines say nothing of the code, so the whole output can be passed on, or read back.
  screen.print('');
  screen.suggest(`To play this level ${level} puzzle`, `${commandName} puzzle ${id}`);
  screen.suggest('To print it', `${commandName} puzzle ${id} --print card.html`);
  screen.say(options.seed === undefined ? 'For another, run this again.' : 'For another, change the --seed.');
}

export async function writeSheet(app: App, options: PuzzleOptions): Promise<void> {
  const { count, level: levels, technique, proofs: hasProofs, seed = drawSeed(app.platform) } = options;
  const file = pageFile(app, options);
  const order = { rules: chosenRules(options, 'classic'), count, levels, technique, hasProofs, seed };
  const sheet = await withProgress(app, (report) => makeSheet(coach, order, (made, count) => report(made / count)));
  const saved = file.save(sheetPage(sheet, file));
  if (!options.json) return app.screen.say(describeSheet(sheet), ...saved);
  const puzzles = sheet.puzzles.map((one) => ({ ...asJson(one), answer: formatCode(one.rules, one.answer) }));
  app.screen.json({ file: file.path, seed, puzzles });
}

function asJson({ id, rules, level, clues, daily }: Shown) {
  return { id, board: rules.key, level, clues: clues.map((clue) => formatClue(rules, clue)), daily };
}

/** Without `--board` the answer chooses the board, and the other flags adjust it. */
async function makeRiddle(app: App, text: string, options: PuzzleOptions) {
  const { seed = drawSeed(app.platform), letters: isLetters, repeats } = options;
  const board = options.board ?? boardForAnswer(text, { isLetters, repeats }).key;
  const rules = rulesOf({ ...options, board });
  const answer = readCode(rules, text);
  const asked = options.level?.[0];
  const riddle = await app.referee().puzzles.forAnswer(rules, { answer, level: asked ?? RIDDLE_LEVEL, seed });
  if (asked === undefined || asked === riddle.level) return { ...riddle, seed };
  const flags = `--answer ${formatCode(rules, answer)} --board ${rules.key} --level ${riddle.level} --seed ${seed}`;
  throw new Failure(`${describeNearest(asked, riddle.level)} To have it, run: ${app.commandLine(`puzzle ${flags}`)}`);
}

/** Whatever is wrong with the file or its title is found out before the work. */
function pageFile(app: App, { print = '', title = '', riddle }: PuzzleOptions) {
  const file = outputFile(app, '--print', print, typeof riddle === 'string' ? resolve(app.cwd, riddle) : undefined);
  if (/\.pdf$/i.test(print)) {
    throw new InputError('--print writes HTML, so name the file .html. A browser can print that to a PDF.');
  }
  return {
    title: parseTitle(title),
    opener: { openingOf: (id: string) => `${app.commandName} puzzle ${id}` },
    path: requireWritable(file).path,
    /** Returns what to tell the player. */
    save(page: string): string[] {
      const verb = existsSync(file.path) ? 'Replaced' : 'Saved as';
      file.write(page);
      return [`${verb} ${file.path}`, 'Open it in a browser, and print it from there.'];
    },
  };
}
