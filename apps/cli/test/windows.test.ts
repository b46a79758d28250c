import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CTRL_C, newPlayer, seeded } from './terminal.ts';

// How the terminal shows what the referee decides. A function among the lines runs while the prompt is waiting.

const { secret, miss } = seeded(1);

describe('a game in two terminals', () => {
  test('shows the rows played in the other before it scores a guess', async () => {
    const player = newPlayer();
    const meanwhile = () => player.type('play --resume', ['2', miss, miss]);
    const { out } = await player.type('play --seed 1 --name Ada', ['2', miss, meanwhile, secret]);
    expect(out).toMatch(/gone on in another terminal[^]*\n 4 [^]*won in 4 guesses/);
    expect(player.read('highscore.txt')).toBe('Ada\n4\n');
  });

  test('shows the ending reached in the other, and counts once', async () => {
    const player = newPlayer();
    const meanwhile = () => player.type('play --resume', ['2', 'quit']);
    const { out } = await player.type('play --seed 1 --name Ada', ['2', miss, meanwhile, secret]);
    expect(out).toMatch(/already ended in another terminal[^]*You gave up/);
    expect([await player.json('stats'), player.read('highscore.txt')]).toMatchObject([
      { played: 1, won: 0 },
      undefined,
    ]);
  });
});

test('a finished challenge is played again as a replay, which is listed and wins nothing', async () => {
  const player = newPlayer();
  await player.type('play --game MD834VTJH486', ['2', 'RRR', 'WWW', 'RGB']);
  expect((await player.type('play --game MD834VTJH486', ['2', 'RGB'])).out).toContain('You have seen this code before');
  expect((await player.type('stats')).out).toContain('2 played (1 replay), 1 won, 3.00 guesses per win');
  expect((await player.type('history')).out).toContain('mini replay: won in 1 guess');
});

test('a game given up with no guess is not played', async () => {
  const player = newPlayer();
  expect((await player.type('play', ['2', 'quit'])).out).not.toContain('Share your result');
  expect(await player.json('history')).toEqual([]);
});

test('a record is saved before its name is asked, and a terminal asks again until the next game', async () => {
  const player = newPlayer();
  let atPrompt;
  await player.type('play --seed 1', ['2', secret, () => (atPrompt = player.read('highscore.txt')), CTRL_C]);
  expect(atPrompt).toBe('Anonymous\n1\n');
  expect((await player.type('play', ['4'])).out).not.toContain('Your name');
  await player.type('play', ['Ada', '4'], { tty: true });
  expect(player.read('highscore.txt')).toBe('Ada\n1\n');
  expect((await player.type('play', ['4'], { tty: true })).out).not.toContain('Your name');
});

test('export --output writes a file that imports, and refuses what is no file', async () => {
  const player = newPlayer();
  await player.type('play --seed 1 --name Zoë', ['2', secret]);
  expect(await player.type('export --output backup.json')).toMatchObject({ status: 0, err: '' });
  expect(player.read('backup.json')).toBe((await player.type('export')).out);
  expect(await newPlayer().json(`import ${player.folder}/backup.json`)).toEqual({
    games: 1,
    unfinished: 0,
    records: 1,
  });
  expect(await player.type('export --output history')).toMatchObject({
    status: 1,
    err: expect.stringContaining('not a file'),
  });
  expect(readdirSync(`${player.folder}/history`)).toEqual(['games.jsonl']);
});
