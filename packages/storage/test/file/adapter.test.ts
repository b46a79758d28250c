import fs, { appendFileSync, cpSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseBoard } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { fileOf, linkOrSkip, openStore, spyOnBuiltin, temporaryFolder } from '../places.ts';
import { fileAdapter, isStoredIn } from '../../src/file/adapter.ts';

const mini = parseBoard('mini');
const ada = { name: 'Ada', score: 4 };

function setUp() {
  const folder = temporaryFolder();
  return { folder, path: join(folder, 'highscore.txt'), store: openStore(fileAdapter(folder)) };
}

test('a record that is not UTF-8 is named as such, and its bytes are kept', async () => {
  const { path, store } = setUp();
  const bytes = Buffer.from('Zoë\n3\n', 'latin1');
  writeFileSync(path, bytes);
  expect(() => store.records.read(mini)).toThrow(`Cannot read ${path}. It is not UTF-8`);
  expect(readFileSync(store.records.write(mini, [ada]).keptAt)).toEqual(bytes);
});

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16, as Windows PowerShell writes it', utf16],
  ['big-endian UTF-16', (text) => utf16(text).swap16()],
])('a record and an export are read in %s', async (_, encode) => {
  const [{ path, store }, other, record] = [setUp(), setUp().store, { name: 'Zoë 🦊', score: 3 }];
  writeFileSync(path, encode('Zoë 🦊\r\n3\r\n'));
  expect(store.records.read(mini)).toEqual(record);
  await other.importData(fileOf(encode(store.exportData())));
  expect(other.records.read(mini)).toEqual(record);
});

test('a record in UTF-16 that is cut inside a character is reported', () => {
  const { path, store } = setUp();
  writeFileSync(path, utf16('3\nZoë').subarray(0, -1));
  expect(() => store.records.read(mini)).toThrow('It is not UTF-8 or UTF-16 text');
});

test('a name that was saved with a replacement character in it still opens', async () => {
  const [{ store }, record] = [setUp(), { name: 'Zo\ufffd', score: 3 }];
  store.records.write(mini, [record]);
  expect(store.records.read(mini)).toEqual(record);
});

test.for([
  ['exists', 'Grace\n9\n'],
  ['is damaged', '???'],
  ['does not exist yet', undefined],
])('a linked record whose target %s stays a link', ([, text], { skip }) => {
  const { path, store } = setUp();
  const target = join(temporaryFolder(), 'shared.txt');
  if (text) writeFileSync(target, text);
  linkOrSkip(skip, target, path);
  store.records.write(mini, [ada]);
  expect([lstatSync(path).isSymbolicLink(), readFileSync(target, 'utf8')]).toEqual([true, 'Ada\n4\n']);
});

test('a line left half written does not swallow the next game', () => {
  const { folder, store } = setUp();
  const win = () => store.play(store.start({ origin: 'picked', rules: mini, secret: [0, 4, 1] }), 'RGB');
  win();
  appendFileSync(join(folder, 'history/games.jsonl'), Buffer.from('{"version":1,"id":"\xf0\x9f', 'latin1'));
  win();
  expect(store.history()).toHaveLength(2);
  expect(store.reports).toMatchObject([{ message: expect.stringContaining('games.jsonl, line 3') }]);
});

test('a data folder that is a file gets a plain message', async () => {
  const { path } = setUp();
  writeFileSync(path, '');
  expect(() => openStore(fileAdapter(path)).records.write(mini, [ada])).toThrow('is a file, not a folder');
});

test('a read-only disk is named as the cause, though a folder has yet to be made on it', () => {
  const { store } = setUp();
  // As Node does: the recursive call loses the cause.
  spyOnBuiltin(fs, 'mkdirSync').mockImplementation((_, options) => {
    throw Object.assign(new Error(), { code: options?.recursive ? 'ENOENT' : 'EROFS' });
  });
  store.play(store.start({ origin: 'picked', rules: mini, secret: [0, 4, 1] }), 'RRR');
  expect(store.reports.at(-1).message).toMatch(/The disk is read-only\.$/);
});

/** A copy of a folder that holds every kind of data. */
function fullFolder() {
  const folder = temporaryFolder();
  cpSync(join(import.meta.dirname, '../frozen/1758991/folder'), folder, { recursive: true });
  return { folder, paths: readdirSync(folder, { recursive: true }).map((name) => join(folder, name)) };
}

test('the files that macOS leaves on a shared drive are passed over', () => {
  const { folder, paths } = fullFolder();
  const exported = (store) => ({ ...JSON.parse(store.exportData()), exportedAt: 0, reports: store.reports });
  const before = exported(openStore(fileAdapter(folder)));
  for (const path of paths) writeFileSync(join(dirname(path), `._${basename(path)}`), '\0\x05\x16\x07Mac OS X');
  expect(exported(openStore(fileAdapter(folder)))).toEqual({ ...before, reports: [] });
});

test("all that is stored is known for the player's data, and their other files are not", () => {
  const { folder, paths } = fullFolder();
  const others = ['sheet.html', 'backup.json', 'history.json', 'puzzles-2/a.json'].map((name) => join(folder, name));
  expect([...paths, ...others].filter((path) => !isStoredIn(folder, path))).toEqual(others);
});
