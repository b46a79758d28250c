import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newPlayer } from './terminal.ts';

const ID = 'PUZNG32H7Y02T8M9W3H6XR';
const codesOf = async (player, piped) => (await player.json('explain', { piped })).codes;

describe('puzzle --answer', () => {
  test.each(['4719', '007', 'PIZZA', 'RRGB', '250690', 'TO'])(
    'all that it prints for %s is read back',
    async (code) => {
      const player = newPlayer();
      const { status, out } = await player.type(`puzzle --answer ${code} --seed 1`);
      expect(status).toBe(0);
      expect(out).not.toMatch(new RegExp(`\\b${code}\\b`));
      expect(await codesOf(player, out)).toEqual([code]);
    },
  );

  test('takes a level and a board, and its seed makes it again', async () => {
    const player = newPlayer();
    const flags = 'puzzle --answer 4719 --level 3 --no-repeats';
    const made = await player.json(flags);
    expect(made).toMatchObject({ board: 'bulls', level: 3, answer: '4719' });
    expect(await player.json(`${flags} --seed ${made.seed}`)).toEqual(made);
    expect((await player.type(`puzzle ${made.id} --text`)).out).toBe(`${made.text}\n`);
  });

  test('says when it takes a word for colors, and takes it for letters if told to', async () => {
    const player = newPlayer();
    expect((await player.type('puzzle --answer BOB')).err).toContain('add --letters');
    const { out, err } = await player.type('puzzle --answer BOB --letters');
    expect([out.includes('3 letters'), err, await codesOf(player, out)]).toEqual([true, '', ['BOB']]);
  });

  test('offers the nearest level, by a command that works', async () => {
    const player = newPlayer();
    const { status, out, err } = await player.type('puzzle --answer 12 --level 5');
    expect([status, out]).toEqual([1, '']);
    expect(err).toContain('The nearest is level 4.');
    expect(await player.json(/run: codebreaker (.*)/.exec(err)[1])).toMatchObject({ level: 4, answer: '12' });
  });

  test("leaves the maker's progress as it was, even once they have solved it", async () => {
    const player = newPlayer();
    const before = await player.json('puzzle --path');
    const { id } = await player.json('puzzle --answer 042');
    expect((await player.type(`puzzle ${id}`, ['042'])).out).toContain('Solved in');
    expect(await player.json('puzzle --path')).toEqual(before);
  });
});

test('puzzle --text words a puzzle of any level, and stores nothing but that its seed is spent', async () => {
  const player = newPlayer();
  await player.type('puzzle --level 3 --text');
  expect(readdirSync(player.folder)).toEqual([]);
  const { out } = await player.type('puzzle --level 3 --seed 4 --text');
  expect(JSON.parse(player.read('history/games.jsonl'))).toMatchObject({ seed: '4', unplayed: true });
  const read = await player.json('explain', { piped: out });
  expect(read.clues).toEqual((await player.json('puzzle --level 3 --seed 4')).clues);
});

describe('puzzle --print', () => {
  test('writes a sheet, and says so when it replaces one', async () => {
    const player = newPlayer();
    const flags = 'puzzle --print s.html --count 4 --level 1-2 --board mini';
    const { file, seed, puzzles } = await player.json(flags);
    const page = player.read('s.html');
    expect(file).toBe(join(player.folder, 's.html'));
    expect(page.match(/PUZ\w+/g)).toEqual(puzzles.map(({ id }) => id));
    expect(page).toContain('codebreaker puzzle ID');
    const { out } = await player.type(`${flags} --seed ${seed}`);
    expect(out).toContain(`4 puzzles of levels 1 to 2 on mini. Seed ${seed}.\nReplaced`);
    expect(player.read('s.html')).toBe(page);
    expect(readdirSync(player.folder)).toEqual(['s.html']);
  });

  test('writes a card of one puzzle, with a key only if asked', async () => {
    const player = newPlayer();
    await player.type(`puzzle ${ID} --print plain.html --title Hello`);
    await player.type(`puzzle ${ID} --print keyed.html --proofs`);
    expect(player.read('plain.html')).toMatch(/Hello<\/h1>.*Two colors are right, but in the wrong places/s);
    expect(player.read('plain.html')).not.toContain('Answer key');
    expect(player.read('keyed.html')).toContain('Answer key');
  });

  test('does not write a card over the riddle that it is made from', async () => {
    const player = newPlayer();
    const { out } = await player.type(`puzzle ${ID} --text`);
    player.write('r.txt', out);
    expect((await player.type('puzzle --riddle r.txt --print r.txt')).status).toBe(2);
    expect(player.read('r.txt')).toBe(out);
  });
});

test.each([
  ['--print s.html --count 201', 2, 'from 1 to 200'],
  ['--print s.pdf', 2, 'name the file .html'],
  ['--print nowhere/s.html', 1, 'Its folder does not exist'],
  [`--print s.html --title ${'x'.repeat(101)}`, 2, 'at most 100'],
  ['--print s.html --text', 2, 'cannot go together'],
  ['--print s.html --answer 042 --count 2', 2, 'cannot go together'],
  ['--count 3', 2, 'goes with --print'],
  ['--level 1-3', 2, 'is for a sheet'],
  ['--answer 042 --daily', 2, 'cannot go together'],
  ['--answer 042 --technique suppose', 2, 'cannot go together'],
  ['--answer 9081726', 2, 'only 5 different ones'],
  ['--letters', 2, 'goes with --answer'],
  ['--answer 47x9', 2, 'is not a code'],
  ['--answer 4719 --board classic', 2, 'is not a color'],
  ['--answer 123456 --symbols 0-9', 1, 'too large'],
])('puzzle %s is refused, and writes nothing', async (flags, status, message) => {
  const player = newPlayer();
  expect(await player.type(`puzzle ${flags}`)).toEqual({ status, out: '', err: expect.stringContaining(message) });
  expect(readdirSync(player.folder)).toEqual([]);
});
