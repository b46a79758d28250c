import { say, textOf } from '@codebreaker/messages';
import { describe, expect, test } from 'vitest';
import { CTRL_C, newPlayer } from './terminal.ts';

// What every prompt and command should do alike.

const PUZZLE = 'puzzle PUZPJKSGXS4Z4FPH3AH';
const SLIPPING = ['2', 'GGGG', 'BBBB', 'GOYR', '4'];
const timesSaid = (out, text) => out.split(text).length - 1;

async function afterGame() {
  const player = newPlayer();
  await player.type('play --board classic --secret GOYR', SLIPPING);
  return player;
}

describe.each([
  ['play --board classic --secret GOYR', ['2'], 'skip'],
  ['match --board classic --players Ada,Grace', ['GOYR'], 'hint'],
  [PUZZLE, [], 'best'],
  ['review --try 1', [], 'best'],
])('%s', (command, start, foreignWord) => {
  test("answers another prompt's word with its own words", async () => {
    const { err } = await (await afterGame()).type(command, [...start, foreignWord]);
    expect(err).toMatch(RegExp(`^"${foreignWord}" does nothing here\\. Type a code, or .*help or quit\\.\n$`));
  });

  test('says what digits were taken for', async () => {
    const { out } = await (await afterGame()).type(command, [...start, '11', '1111']);
    expect(timesSaid(out, 'Digits stand for colors')).toBe(1);
  });
});

test('the menu points to the other commands only once', async () => {
  expect(timesSaid((await newPlayer().type('play', ['1', '3', '4'])).out, '--help')).toBe(1);
});

test('giving up in a match does not draw the board again', async () => {
  const { out } = await newPlayer().type('match --players Ada,Grace', ['RGB', 'RRR', 'quit']);
  expect(timesSaid(out, ' 1  R R R ')).toBe(1);
});

test('leaving practice says how to come back', async () => {
  expect((await (await afterGame()).type('practice', [CTRL_C])).out).toMatch(/: codebreaker practice\n$/);
});

test.each(['--number 1', '--board classic'])('review %s suggests a short way to try a row again', async (flags) => {
  const player = await afterGame();
  await player.type('play --secret RGB', ['2', 'RGB']);
  const [, command] = /Try row \d again: codebreaker (.*)/.exec((await player.type(`review ${flags}`)).out);
  expect(command).toMatch(`review ${flags} --try `);
  expect((await player.type(command)).out).toContain('in a game (classic)');
});

test('the history breaks a long line between words, and hangs it under the date', async () => {
  const { out } = await (await afterGame()).type('history', [], { tty: true, columns: 40 });
  expect(out).toMatch(/^1 {2}\d{4}-.{1,32}\n {3}\w.*cost/);
});

test("a command's help has its own flags before those of the board", async () => {
  expect((await newPlayer().type('play --help')).out).toMatch(/Options:\n {2}--name.*--warn.*The board:\n {2}--board/s);
});

test.each(['--help', 'match --help', 'puzzle --help'])('%s fits 40 columns, but for commands to copy', async (args) => {
  const { out } = await newPlayer().type(args, [], { tty: true, columns: 40 });
  // A path, a list of symbols or a command cannot be broken.
  expect(out.split('\n').filter((line) => line.length > 40 && !/codebreaker|red,pink|[/\\]/.test(line))).toEqual([]);
});

test('the other requests are mentioned with the first hint alone', async () => {
  expect(
    timesSaid((await newPlayer().type('play', ['2', 'hint', 'hint'])).out, textOf(say('terminal.otherHelp'))),
  ).toBe(1);
});

test.each([
  ['play --secret RGB', ['2', 'RRR']],
  ['play --dodge', ['2', 'RRR']],
  ['match --players Ada,Grace', ['RGB', 'RRR']],
  [PUZZLE, ['GGGG']],
])('%s offers no way back to what it could not save', async (command, lines) => {
  const player = newPlayer();
  player.write('file', 'in place of a folder');
  const { status, out, err } = await player.type(`--data-dir file ${command}`, lines);
  expect([status, err]).toEqual([1, expect.stringContaining('not saved')]);
  expect(out).not.toMatch(/is saved|come back/);
});

test('a win that sets no record is not followed by advice to win a game', async () => {
  const { out } = await newPlayer().type('play --secret RGB', ['2', 'RGB']);
  expect(out).toMatch(/You won in 1 guess\.\n.*no record.*\n\n/);
});
