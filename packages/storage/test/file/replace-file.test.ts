import { randomUUID } from 'node:crypto';
import fs, { chmodSync, mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { spyOnBuiltin, startTaker, temporaryFolder } from '../places.ts';
import { fileAdapter } from '../../src/file/adapter.ts';

const failWith = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

test.each(['EPERM', 'EACCES', 'EBUSY'])('a file that is busy for a moment (%s) is saved, moved and removed', (code) => {
  const adapter = fileAdapter(temporaryFolder());
  const [renameSync, rmSync] = [spyOnBuiltin(fs, 'renameSync'), spyOnBuiltin(fs, 'rmSync')];
  const whileBusy = (call, work) => {
    call.mockImplementationOnce(failWith(code)).mockImplementationOnce(failWith(code));
    work();
    return adapter.list('');
  };
  expect(whileBusy(renameSync, () => adapter.write('a', 'text'))).toEqual(['a']);
  expect(whileBusy(renameSync, () => adapter.rename('a', 'b'))).toEqual(['b']);
  expect(whileBusy(rmSync, () => adapter.remove('b'))).toEqual([]);
});

test('a file that stays busy is reported, and keeps its text', () => {
  const adapter = fileAdapter(temporaryFolder());
  adapter.write('a', 'old');
  spyOnBuiltin(fs, 'renameSync').withImplementation(failWith('EBUSY'), () => {
    expect(() => adapter.write('a', 'new')).toThrow('Another program is using it.');
  });
  expect([adapter.read('a'), adapter.list('')]).toEqual(['old', ['a']]);
});

test.skipIf(process.platform === 'win32').each([0o666, 0o640, 0o444])('a save keeps the mode %i', (mode) => {
  const adapter = fileAdapter(temporaryFolder());
  const umask = process.umask(0o077);
  onTestFinished(() => process.umask(umask));
  adapter.write('a', 'old');
  chmodSync(adapter.where('a'), mode);
  adapter.write('a', 'new');
  expect([adapter.read('a'), statSync(adapter.where('a')).mode & 0o777]).toEqual(['new', mode]);
});

test("a save sweeps up after killed writers, and leaves a live writer's files and the player's own", async () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'unfinished'));
  const plant = (path, age = 3600) => {
    writeFileSync(path, '');
    utimesSync(path, 0, Date.now() / 1000 - age);
    return path;
  };
  const [live, dead] = [startTaker(), startTaker()];
  const kept = [
    plant(await live.ask(folder, 'nameTemporary')),
    ...['highscore.txt.tmp', 'unfinished/mine.tmp', `essay.txt.${randomUUID()}.tmp`].map((name) =>
      plant(join(folder, name)),
    ),
  ];
  plant(await dead.ask(folder, 'nameTemporary'), 0);
  await dead.ask(folder, 'dieInLock');

  fileAdapter(folder).write('unfinished/c.d.json', '');
  const left = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.tmp'));
  expect(left.map((name) => join(folder, name)).sort()).toEqual(kept.sort());
});
