import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';

import { newPlayer, seeded } from './terminal.ts';

const { secret, miss } = seeded(1);

describe('quit at a yes/no question leaves, and keeps the game', () => {
  test.each([
    [
      'Continue it?',
      [
        ['2', miss],
        ['2', 'quit', '2'],
      ],
    ],
    ['Play it anyway?', [['2', miss, miss, 'Q', '2']]],
  ])('%s', async (question, visits) => {
    const player = newPlayer();
    let last;
    for (const lines of visits) last = await player.type('play --seed 1 --warn', lines, { tty: true });
    expect(last).toMatchObject({ status: 0, err: '', out: expect.stringContaining(question) });
    expect(last.out.split(question)[1]).not.toMatch(/Guess|Choose/);
    expect((await player.type('play --resume', ['2'])).out).toContain('Guess 2');
  });
});

test.each([1001, 3999, 4000, 4001, 200_000])(
  'a line of %i characters is refused once, however it ends',
  async (length) => {
    const long = '4'.padEnd(length);
    const { out, err } = await newPlayer().type('play', [long, `${long}\r`, '3', '4']);
    expect(err).toBe('That is over 1000 characters long.\n'.repeat(2));
    expect(out.match(/Choose/g)).toHaveLength(4);
  },
);

test.each([
  ['hint', 'R\u200fGB\u061c'],
  ['import', 'no\u202e\u200efile'],
  ['rules', '--\u2067\u200f'],
])('an error of %s echoes no direction marks', async (...args) => {
  const { err } = await newPlayer().type(args);
  expect(err).toContain('?');
  expect(err).not.toMatch(/\p{Bidi_Control}/u);
});

describe('a folder in a suggested command', () => {
  test.skipIf(process.platform === 'win32').each(['my $HOME', 'Ada\'s `id` \\ "!"', '~', 'a*;b', 'Zoë'])(
    'reaches the program as %s',
    async (folder) => {
      const { out } = await newPlayer().type(['--data-dir', folder, 'play', '--seed', '1'], ['2', miss]);
      const words = /codebreaker (--data-dir .*)/.exec(out)[1];
      const printed = execFileSync('sh', ['-c', `printf '%s\\n' ${words}`], { encoding: 'utf8' });
      expect(printed.split('\n').slice(0, 3)).toEqual(['--data-dir', folder, 'play']);
    },
  );

  test.each([
    ['any shell', {}, 'games\\mine', 'games/mine'],
    ['any shell', { SHELL: '/bin/bash' }, 'My games\\', '"My games/"'],
    ['cmd', { PROMPT: '$P$G', SHELL: '/bin/bash' }, "Ada's $5", `"Ada's $5"`],
    ['PowerShell', {}, "Ada's $5", "'Ada''s $5'"],
    ['Git Bash', { SHELL: '/bin/bash' }, "Ada's $5", String.raw`'Ada'\''s $5'`],
  ])('is quoted on Windows for %s', async (_, shell, folder, word) => {
    const env = { OS: 'Windows_NT', ...shell };
    const { out } = await newPlayer().type(['--data-dir', folder, 'play', '--seed', '1'], ['2', miss], { env });
    expect(out).toContain(`codebreaker --data-dir ${word} play`);
  });
});

describe('rows pasted into solve on a large board', () => {
  const rows = ['GGGGGG=0,0', 'BBBBBB=0,0', 'RRRRRR=5,0'];
  const paste = (...more) => newPlayer().type('solve --board 6x7', [[...rows, ...more].join('\n')]);

  test('get advice only after the last', async () => {
    expect((await paste()).out.match(/Guess \d+/g)).toEqual(['Guess 1', 'Guess 4']);
  });

  test('stop at a win, a conflict or a bad row, as typed ones do', async () => {
    expect((await paste('RRRRRY=6,0', 'GGGGGG=1,0')).out).toContain('Solved in 4 guesses');
    expect((await paste('YYYYYY=2,0', 'NNNNNN=0,0')).err).toContain('mend one first');
    const { out, err } = await paste('YYY=1,0', 'YYYYYY=1,0');
    expect([out.match(/Guess \d+/g), err.split('\n').length]).toEqual([['Guess 1', 'Guess 4', 'Guess 5'], 2]);
  });
});

test('a command that ends a message is not broken to fit the terminal', async () => {
  const { err } = await newPlayer().type('--board classic stats', [], { tty: true, columns: 30 });
  expect(err).toMatch(/:\n {2}codebreaker stats --board classic\n$/);
});

test.each([
  ['quit', 'Anonymous'],
  ['Q', 'Q'],
])('%s at the name prompt gives the record to %s', async (line, name) => {
  const player = newPlayer();
  const { out, err } = await player.type('play --seed 1', ['2', secret, '\u200b', line]);
  expect([player.read('highscore.txt'), err]).toEqual([`${name}\n1\n`, expect.stringContaining('can be seen')]);
  expect(out.match(/Choose/g)).toHaveLength(line === 'quit' ? 1 : 2);
});
