import { expect, test } from 'vitest';
import { newPlayer } from './terminal.ts';
import { openWindow } from './window.ts';

const BULLS = '1234=2A0B 1984=1A0B 1037=1A1B 5734=2A0B';

const explain = (riddle, flags = '') => newPlayer().type(`explain ${flags}`.trim(), [], { piped: riddle });

test.each([
  ['682=1,0 614=0,1', 'lock'],
  ['NRGO=1,2', 'classic'],
  ['ABCD=1,0', '4-letters-abcdef'],
  ['123=1,0 245=0,1', 'mini'],
  ['--no-repeats 1234=1,0', 'bulls'],
])('explain %s is on %s', async (clues, board) => {
  expect(await newPlayer().json(`explain ${clues}`)).toMatchObject({ board, skipped: [] });
});

test('arguments that choose their board say so, and settle one notation', async () => {
  const { out } = await newPlayer().type('hint 1234=1A1B 5678=2B');
  expect(out).toMatch(/the board is 4 pegs, 10 digits[^]*Row 2: 5 6 7 8 {2}0 correct, 2 misplaced/);
});

test.each([
  ['RGB=1,0 RGX=0,1', '"X" in "RGX" is not a color'],
  ['6821=lucky', '"lucky" is not feedback'],
  ['682=1,0 6145=0,1', '4 pegs, and a code has 3'],
])('explain %s is refused with the true cause', async (clues, cause) => {
  expect(await newPlayer().type(`explain ${clues}`)).toMatchObject({ status: 2, err: expect.stringContaining(cause) });
});

test('both answers are given where repeats make the difference', async () => {
  const player = newPlayer();
  expect(await player.json(`explain ${BULLS}`)).toMatchObject({
    clues: ['1234=2,0', '1984=1,0', '1037=1,1', '5734=2,0'],
    remaining: 3,
    withoutRepeats: { remaining: 1, codes: ['0634'] },
  });
  for (const command of ['explain', 'hint']) {
    const { out } = await player.type(`${command} ${BULLS}`);
    expect(out.match(/No guess has a repeat.*/g)).toEqual([expect.stringMatching(/it is 0634\..*--no-repeats/)]);
  }
});

test.each([`--no-repeats ${BULLS}`, `${BULLS} 0034=3,0`, '682=1,0 614=0,1 206=0,2 738=0,0 780=0,1'])(
  'explain %s has one answer',
  async (clues) => {
    expect(await newPlayer().json(`explain ${clues}`)).not.toHaveProperty('withoutRepeats');
  },
);

test('a riddle that is about to be played does not give its other answer away', async () => {
  const { out } = await newPlayer().type(`puzzle ${BULLS}`);
  expect(out).toContain('only 1 code fits');
  expect(out).not.toContain('0634');
});

test('what became of each line is shown, without its escape codes', async () => {
  const riddle = 'Can you open it?\x1b[m\nGuess | Cows | Bulls\n513 | 0 | 2\n// It is even.';
  const { out } = await explain(riddle);
  expect(out).toMatch(/to read the rows:\n- Line 2: Guess.*\n.*not used:\n- Line 1: Can you open it\?\?\[m\n- Line 4/);
  expect(JSON.parse((await explain(riddle, '--json')).out)).toMatchObject({
    clues: ['513=2,0'],
    skipped: [{ line: 1 }, { line: 4, text: '// It is even.' }],
  });
});

test('a conflict says how it was read, and offers the swap first', async () => {
  const riddle = 'Help!\n123: 0,2\n145: 0,0\n623: 2,0\n723: 2,0';
  expect((await explain(riddle)).err).toMatch(/first:\n- Row 1, 123=0,2, to 2,0 \(swapped\)/);
  expect(JSON.parse((await explain(riddle, '--json')).out)).toMatchObject({ remaining: 0, skipped: [{ line: 1 }] });
});

const ITALIAN = [
  '682: uno giusto',
  '614: uno fuori posto',
  '100: punti',
  '206 0A2B',
  '738 0A0B',
  '780: uno fuori posto',
];

test('a pipe gets an unclear riddle back, and all of that can be typed back', async () => {
  const { status, out, err } = await explain(
    ['Apri!', 'No repeats', ...ITALIAN.slice(0, 2), ...ITALIAN.slice(3, 5)].join('\n'),
  );
  expect([status, out]).toEqual([2, '']);
  expect(err).toContain('\n682=?,?   // uno giusto\n614=?,?   // uno fuori posto\n206=0,2\n738=0,0\n');
  const filled = err.replace('?,?', '1,0').replace('?,?', '0,1');
  expect(JSON.parse((await explain(filled, '--json')).out)).toMatchObject({ board: 'lock-norepeats', codes: ['042'] });
});

test('a terminal asks for what is unclear, after Ctrl-D too', async () => {
  const window = openWindow(newPlayer(), 'explain', { rows: 80 });
  await window.shows('Paste the riddle');
  await window.press(`${ITALIAN.join('\r')}\r\x04`, 'for 682:');
  await window.press('1,0\r', 'for 614:');
  await window.press('0 1\r', 'for 100:');
  await window.press('skip\r', /Row 5: .*0 correct, 1 misplaced[^]*Line 3: 100[^]*0 +4 +2/);
});

test('a line that may be a key can be ignored at a terminal, and the puzzle goes on', async () => {
  const player = newPlayer();
  player.write('riddle.txt', 'Apri questo bel lucchetto\n682 ●\n614 ○\n206 ○○\n738 0,0');
  const { out } = await player.type('puzzle --riddle riddle.txt', ['ignore', '042'], { tty: true });
  expect(out).toMatch(/Line 1 may say what the feedback means[^]*Row 3: .*0 correct, 2 misplaced[^]*Answer:/);
});

test('where several codes fit, the lines that were not used are recalled beside them', async () => {
  expect((await explain('682 1A0B\nIts digits add up to 6.')).out).toContain('may narrow it down');
  expect((await explain('682 3A0B\nIts digits add up to 16.')).out).not.toContain('may narrow it down');
});
