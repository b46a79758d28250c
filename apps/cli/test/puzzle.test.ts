import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CTRL_C, newPlayer } from './terminal.ts';

const ID = 'PUZPJKSGXS4Z4FPH3AH';
const PADLOCK = ['682=1,0', '614=0,1', '206=0,2', '738=0,0', '780=0,1'];
const answerTo = async (player, { board, clues }) =>
  (await player.json(`hint --board ${board} ${clues.join(' ')}`)).best;

describe('puzzle --json', () => {
  test('gives the rows and not the answer, the same for a seed and for its ID, and stores nothing', async () => {
    const player = newPlayer();
    const puzzle = await player.json('puzzle --level 2 --seed 7');
    expect(Object.keys(puzzle)).toEqual(['id', 'board', 'level', 'clues']);
    expect(puzzle).toMatchObject({ board: 'classic', level: 2 });
    expect(await newPlayer().json('puzzle --seed 7 --level 2')).toEqual(puzzle);
    expect(await player.json(`puzzle ${puzzle.id.toLowerCase()}`)).toEqual(puzzle);
    expect(await player.json('export')).not.toHaveProperty('puzzles');
  });

  test('takes a riddle as arguments or from a file', async () => {
    const player = newPlayer();
    player.write('riddle.txt', `Open the lock!\n\n${PADLOCK.join('\n')}`);
    const puzzle = { id: 'PUZHTX259TS4VGMM353D7', board: 'lock', clues: PADLOCK };
    expect(await player.json(`puzzle ${PADLOCK.join(' ')}`)).toMatchObject(puzzle);
    expect(await player.json('puzzle --riddle riddle.txt')).toMatchObject(puzzle);
  });

  test.each([
    ['--level 6', 2, 'from 1 to 5'],
    ['--technique luck', 2, 'nothing-there'],
    ['--daily --level 2', 2, '--daily and --level cannot go together'],
    ['--daily --board mini', 2, 'brings its own board'],
    ['--daily 2999-01-01', 2, 'has not begun'],
    [`${ID} --seed 1`, 2, 'An ID and --seed'],
    [ID.slice(0, -1), 2, 'cut short'],
    ['--board 7x10', 1, 'too large'],
    ['682=1,0 614=0,1', 1, 'codes fit'],
    ['--riddle nowhere.txt', 1, 'no such file'],
  ])('refuses %s', async (flags, status, cause) => {
    expect(await newPlayer().type(`puzzle ${flags} --json`)).toEqual({
      status,
      out: '',
      err: expect.stringContaining(cause),
    });
  });
});

describe('playing a puzzle', () => {
  test('a slip of the finger is no try, a wrong answer is shown its row, and the end is shared without pegs', async () => {
    const { out, err, status } = await newPlayer().type(`puzzle ${ID}`, ['OOG', 'OOYG', 'o o g y']);
    expect([status, err]).toEqual([0, expect.stringContaining('That is 3 pegs')]);
    expect(out).toContain(' 2  R N G B   R O O O');
    expect(out).toMatch(/cannot be the code.*\nRow \d: /);
    expect(out).toMatch(
      RegExp(`level \\d puzzle on classic: Solved in 2 tries, with no hints\\.\ncodebreaker puzzle ${ID}`),
    );
    expect(out).not.toContain('OOGY');
  });

  test('notes can be taken back, are doubted by a hint, and are there on coming back', async () => {
    const player = newPlayer();
    const first = await player.type(`puzzle ${ID}`, [
      'out red, N',
      'put g in 3',
      'out o 1',
      'out B',
      'undo',
      'hint',
      CTRL_C,
    ]);
    expect(first.out).toMatch(/Hint: .*orange/i);
    expect(first.out).toContain(`To come back to it: codebreaker puzzle ${ID}`);
    const { out } = await player.type(`puzzle ${ID}`, ['open o in 1']);
    expect(out).toContain('Slot 1  G B . Y . .\nSlot 2  G B . Y . O\nSlot 3  G . . . . .');
    expect(out).toContain('Slot 1  G B . Y . O');
  });

  test('giving up walks through the proof, and a second attempt earns nothing', async () => {
    const player = newPlayer();
    expect((await player.type(`puzzle ${ID}`, ['quit'])).out).toMatch(/1\. .*OOGY/s);
    expect((await player.type(`puzzle ${ID}`, ['OOGY'])).out).toMatch(
      /seen this answer before.*Given up after.*Solved in.*level \d puzzle on classic: Given up/s,
    );
    expect((await player.json('puzzle --path')).levels.filter(({ finished }) => finished)).toMatchObject([
      { clean: 0, finished: 1 },
    ]);
  });

  test('says beforehand what counts, and how to take notes when there are none', async () => {
    const { out } = await newPlayer().type(`puzzle ${ID}`, ['notes']);
    expect(out).toMatch(/without help counts.*Answer: .*Slot 4.*- out G: /s);
  });

  test('catches up with another terminal', async () => {
    const player = newPlayer();
    const { out } = await player.type(`puzzle ${ID}`, [() => player.type(`puzzle ${ID}`, ['quit']), 'OOGY']);
    expect(out).toMatch(/already ended in another terminal.*Given up/s);
  });

  test('a pasted riddle is shown as it was read, and played', async () => {
    const { out } = await newPlayer().type('puzzle --riddle', [PADLOCK[0], '', ...PADLOCK.slice(1), 'done', '042']);
    expect(out).toMatch(/the board is lock.*Row 5: 7 8 0.*Solved in 1 try/s);
  });

  test('says what was not saved, plays on, and exits with 1', async () => {
    const player = newPlayer();
    mkdirSync(join(player.folder, 'elsewhere'));
    player.write('elsewhere/puzzles', 'a file where the folder should be');
    expect(await player.type(`--data-dir elsewhere puzzle ${ID}`, ['OOGY'])).toEqual({
      status: 1,
      out: expect.stringContaining('Solved in'),
      err: expect.stringContaining('Your progress was not saved'),
    });
  });
});

test('by itself it teaches the next lesson, resumes its drill, and counts it', async () => {
  const player = newPlayer();
  expect((await player.type('puzzle')).out).toMatch(
    /Lesson: Nothing there.*An example.*Y Yellow.*O no pin.*Colors.*drill 1 of 3/s,
  );
  const answer = await answerTo(player, await player.json('puzzle'));
  const { out } = await player.type('puzzle', [answer, 'y', 'y', CTRL_C], { tty: true });
  expect(out).toMatch(/1 of 3 drills.*See the proof\?.*It uses:.*Another puzzle\?.*drill 2 of 3/s);
  expect((await player.type('puzzle --path')).out).toContain('1/3 Nothing there (nothing-there) is next');
  expect(await player.json('stats')).toMatchObject({ played: 0 });
});

test('a solved daily puzzle shows in the calendar', async () => {
  const [player, monday] = [newPlayer(), { now: '2026-12-21T12:00' }];
  const puzzle = await player.json('puzzle --daily', monday);
  expect(puzzle).toMatchObject({ board: 'classic', level: 1, daily: '2026-12-21' });
  await player.type('puzzle --daily', [await answerTo(player, puzzle)], monday);
  expect((await player.type('daily', [], monday)).out).toMatch(/21p .*p puzzle solved.*puzzle \(level 1, solved\)/s);
});
