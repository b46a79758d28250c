import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { formatClue, formatCode, InputError } from '@codebreaker/engine';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import type { PuzzleRequest, PuzzleState } from '@codebreaker/referee';
import {
  boardForAnswer,
  cardPage,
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
import { text } from '../../terminal/words.ts';
import type { PuzzleOptions } from './options.ts';

type Shown = Pick<PuzzleState, 'id' | 'rules' | 'level' | 'clues' | 'daily'>;

/** Gives a puzzle as JSON, in words or as a card, instead of playing it. */
export async function showPuzzle(app: App, options: PuzzleOptions, request: () => Promise<PuzzleRequest>) {
  const { screen, commandName } = app;
  const file = options.print === undefined ? undefined : pageFile(app, options);
  const made = options.answer === undefined ? undefined : await makeRiddle(app, options.answer, options);
  const puzzle = made ?? (await app.referee.puzzles.peek(await request()));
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
  if (isGuessed) screen.complain(say('print.readAsColors'));
  if (saved) return screen.say(say('print.card', { level, id }), ...saved);
  screen.print(text(wordRiddle(puzzle)));
  if (options.text) return;
  // These lines say nothing of the code, so the whole output can be passed on, or read back.
  screen.print('');
  screen.suggest(say('print.toPlay', { level }), `${commandName} puzzle ${id}`);
  screen.suggest(say('print.toPrint'), `${commandName} puzzle ${id} --print card.html`);
  screen.say(say('print.forAnother', { isSeeded: options.seed !== undefined }));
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
  const riddle = await app.referee.puzzles.forAnswer(rules, { answer, level: asked ?? RIDDLE_LEVEL, seed });
  if (asked === undefined || asked === riddle.level) return { ...riddle, seed };
  const flags = `--answer ${formatCode(rules, answer)} --board ${rules.key} --level ${riddle.level} --seed ${seed}`;
  const command = app.commandLine(`puzzle ${flags}`);
  throw new Failure(
    sentences(say('print.nearest', { asked, found: riddle.level }), say('print.toHaveIt', { command })),
  );
}

/** Whatever is wrong with the file or its title is found out before the work. */
function pageFile(app: App, { print = '', title = '', riddle }: PuzzleOptions) {
  const file = outputFile(app, '--print', print, typeof riddle === 'string' ? resolve(app.cwd, riddle) : undefined);
  if (/\.pdf$/i.test(print)) throw new InputError(say('flags.notPdf'));
  return {
    title: parseTitle(title),
    opener: { openingOf: (id: string) => `${app.commandName} puzzle ${id}` },
    path: requireWritable(file).path,
    /** Returns what to tell the player. */
    save(page: string): Sentence[] {
      const saved = say('print.saved', { existed: existsSync(file.path), path: file.path });
      file.write(page);
      return [saved, say('print.openIt')];
    },
  };
}
