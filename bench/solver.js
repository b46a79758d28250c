import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatClue, parseBoard, parseCode, randomCode, score, seededRandom } from '../packages/engine/src/index.ts';
import { oneAnswer } from '../packages/solver/test/games.ts';
import { runCommand } from './measure.js';

const STRATEGIES = [
  ['knuth --board super --opening 11223', 183775, 0.8],
  ['knuth --board 6x6 --opening 111234', 248146, 3.3],
  ['optimal --board 5x5', 13496, 2.25],
  ['optimal --board 4x7', 11228, 7.8],
  ['optimal --board classic', 5625, 0.18],
  ['deep --board classic', 5625],
  ['deep --board bulls', 26301],
];

export const strategyJobs = () => STRATEGIES.map((job) => strategyJob(...job));

/** In a group of its own, since it takes longer than all the others together. */
export const deepJobs = () => [strategyJob('deep --board super', 178564, 40)];

function strategyJob(flags, expected, target) {
  const result = (out) => {
    const { total, worst } = JSON.parse(out);
    if (total !== expected) throw new Error(`strategy ${flags} gave ${total}, not ${expected}.`);
    return `${total} / ${worst}`;
  };
  return { name: `strategy ${flags}`, args: `strategy ${flags} --jobs 1 --json`.split(' '), target, result };
}

/** Each target is for any position, so each job is the slowest of a set of them. */
export function* coachJobs() {
  const args = 'review --board classic --secret NOYY GGGG BBBB RRRR YYYY NNNN OYNY NOYY'.split(' ');
  yield { name: 'review on classic, five rows of one color', args, target: 0.3 };
  yield slowest('review on classic', 0.6, reviews());
  yield slowest('hint on super, one row', 0.3, firstRowHints());
  yield slowest('hint on 7x10, one to six rows', 1.5, largeHints());
  yield slowest('explain on classic', 0.4, proofs('classic'));
  yield slowest('explain on five digits', 1, proofs('5-digits-0123456789'));
  yield* stepHints();
  yield* dodgerJobs();
}

export function* puzzleJobs() {
  for (const level of ['1', '2', '3', '4', '5']) {
    const seeds = Array.from({ length: 10 }, (_, seed) => String(seed));
    const commands = seeds.map((seed) => ['puzzle', '--board', 'classic', '--level', level, '--seed', seed, '--json']);
    yield slowest(`puzzle on classic, level ${level}`, 0.6, commands);
  }
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-bench-'));
  const puzzle = (...flags) => ['--data-dir', folder, 'puzzle', ...flags];
  for (const level of ['1', '2', '3', '4', '5']) {
    const commands = ['47193', '90210', '12121', '00000'].flatMap((answer) =>
      ['1', '2'].map((seed) => puzzle('--answer', answer, '--level', level, '--seed', seed)),
    );
    yield slowest(`riddle for five digits, level ${level}`, undefined, commands);
  }
  for (const count of ['12', '200']) {
    const args = puzzle('--print', join(folder, 'sheet.html'), '--count', count, '--seed', '1', '--proofs');
    yield { name: `sheet of ${count}, with proofs`, args };
  }
  rmSync(folder, { recursive: true, force: true });
}

/** The first answer has the most codes to sort, and guesses of one color leave the most for the next. */
function* dodgerJobs() {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-bench-'));
  const args = ['--data-dir', folder, 'play', '--dodge', '--board', '7x10'];
  const reset = () => rmSync(folder, { recursive: true, force: true });
  for (const [name, guesses] of [
    ['first answer', ['GBRYNOP']],
    ['three answers', ['GGGGGGG', 'BBBBBBB', 'RRYYNNO']],
  ]) {
    const result = (out) => {
      if (!out.includes(`Guess ${guesses.length + 1}:`)) throw new Error(`The dodger did not answer: ${out}`);
      return '';
    };
    yield { name: `dodger on 7x10, ${name}`, args, input: `2\n${guesses.join('\n')}\n`, target: 1.5, reset, result };
  }
  reset();
}

function slowest(name, target, commands) {
  const trials = commands.map((args) => ({ args, ...runCommand(args) }));
  const { args } = trials.reduce((a, b) => (b.seconds > a.seconds ? b : a));
  const peak = Math.max(...trials.map(({ megabytes }) => megabytes));
  return { name, args, target, peak, result: () => `slowest of ${trials.length}` };
}

/** Every shape of opening, then guesses that learn little, so that large sets of codes stay in play. */
function reviews() {
  const games = ['GGGG', 'GGGB', 'GGBB', 'GGBR', 'GBRY'].flatMap((opening) => [
    `ROYN ${opening} BBBB GGBB ROYN`,
    `GRON ${opening} BBBB YYYY RRRR`,
  ]);
  // Each costly row adds a search for a good guess near it, and these two have many.
  games.push('YOBO GGGG BBBB RRRR YYYY NNNN OOOO OYOB BOYO YOBO', 'BGGB NRRR NRRO ORRO ORBO ORBG OGBR OGRB BGYB');
  return games.map((game) => ['review', '--board', 'classic', '--secret', ...game.split(' ')]);
}

/** Eight random positions with one answer and no spare row, and the first two rows of each. */
function proofs(board) {
  const [rules, random] = [parseBoard(board), seededRandom(1)];
  return Array.from({ length: 8 }).flatMap(() => {
    const clues = oneAnswer(rules, random).map((clue) => formatClue(rules, clue));
    return [clues, clues.slice(0, 2)].map((some) => ['explain', '--board', board, ...some]);
  });
}

/** In a game, with the targets of `hint`: a question, and then its answer. */
function* stepHints() {
  const games = [
    ['super', 0.3, 'GBRYN', ['BGGOP']],
    ['7x10', 1.5, 'GBRYNOP', ['BGGWCKN', 'RRYOPGB', 'KNOBBYC', 'PYWRGNO']],
  ];
  for (const [board, target, secret, guesses] of games) {
    const folder = mkdtempSync(join(tmpdir(), 'codebreaker-'));
    const reset = () => rmSync(folder, { recursive: true, force: true });
    const args = ['--data-dir', folder, 'play', '--board', board, '--secret', secret];
    const input = ['2', ...guesses, 'hint', 'hint', ''].join('\n');
    const result = (out) => `${out.match(/Hint:/g).length} hints`;
    yield { name: `two hints in a game on ${board}`, args, input, target, reset, result };
    reset();
  }
}

/** Up to symmetry, this is every first row there is. */
function firstRowHints() {
  const rules = parseBoard('super');
  const secrets = Array.from({ length: 8 ** 5 }, (_, index) => [...index.toString(8).padStart(5, '0')].map(Number));
  const clues = ['11111', '11112', '11122', '11123', '11223', '11234', '12345']
    .map((opening) => parseCode(rules, opening))
    .flatMap((guess) => [...new Set(secrets.map((secret) => formatClue(rules, { guess, ...score(secret, guess) })))]);
  return clues.map((clue) => ['hint', '--board', 'super', clue]);
}

/** Five games of seeded random guesses and one of single colors, after each of their rows. */
function largeHints() {
  const rules = parseBoard('7x10');
  const random = seededRandom(1);
  return Array.from({ length: 6 }).flatMap((_, game) => {
    const secret = randomCode(rules, random);
    const guesses = Array.from({ length: 6 }, (_, row) =>
      game === 0 ? Array(7).fill(row) : randomCode(rules, random),
    );
    const clues = guesses.map((guess) => formatClue(rules, { guess, ...score(secret, guess) }));
    return clues.map((_, row) => ['hint', '--board', '7x10', ...clues.slice(0, row + 1)]);
  });
}
