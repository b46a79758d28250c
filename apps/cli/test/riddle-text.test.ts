import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { readRiddleInput } from '../src/input/riddle-text.ts';
import { newPlayer } from './terminal.ts';

const PADLOCK = '682: 1,0\r\n614: 0,1\r\n206: 0,2\r\n738: 0,0\r\n780: 0,1\r\n';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each([
  ['UTF-16', utf16(PADLOCK)],
  ['big-endian UTF-16', utf16(PADLOCK).swap16()],
  ['Windows-1252, with an accent in its title', Buffer.from(`Énigme\r\n${PADLOCK}`, 'latin1')],
])('a riddle is read from a file in %s', async (_, bytes) => {
  const player = newPlayer();
  player.write('riddle.txt', bytes);
  expect((await player.json('puzzle --riddle riddle.txt')).id).toBe('PUZHTX259TS4VGMM353D7');
});

test('a riddle in UTF-16 is read from a pipe that splits its characters', async () => {
  const stdin = () => Readable.from([...utf16(PADLOCK)].map((byte) => Buffer.of(byte)));
  expect(await readRiddleInput({ stdin })).toBe(PADLOCK);
});
