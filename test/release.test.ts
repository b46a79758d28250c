import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { newPlayer } from '../apps/cli/test/terminal.ts';

// What a program written against the release relies on, as the release itself answered. Never edit the recording.
// Keys and exports may be added and sentences reworded. apps/web/test/release.spec.ts opens the same links in a browser.

const ROOT = join(import.meta.dirname, '..');
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
const release = readJson('test/frozen/d01dbfd.json');
const STORED = join(ROOT, 'packages/storage/test/frozen/v1');
const now = '2026-12-25T12:00';

function fileOfEntry(entry) {
  const [name, subpath] = entry.split('/');
  const { exports } = readJson(`packages/${name}/package.json`);
  return join(ROOT, 'packages', name, exports[subpath ? `./${subpath}` : '.'] ?? exports);
}

/** Any sentence will do where the release had one, and facts may come in any order. */
function matcherFor(json) {
  return JSON.parse(JSON.stringify(json), (key, value) => {
    if (value === '<words>') return expect.any(String);
    return key === 'facts' ? expect.arrayContaining(value.map((fact) => expect.objectContaining(fact))) : value;
  });
}

test.each(Object.entries(release.exports))('%s still exports every value and type', (entry, names) => {
  const file = fileOfEntry(entry);
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  expect(exported.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

test.each(Object.entries(release.flags))('%s still takes its flags', async (command, flags) => {
  const { out } = await newPlayer().type([command, '--help']);
  expect(out.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags));
});

test.each(release.answers)('$command answers as it did', async ({ command, status, json }) => {
  const player = newPlayer();
  cpSync(join(STORED, 'folder'), player.folder, { recursive: true });
  cpSync(join(STORED, 'export.json'), join(player.folder, 'export.json'));
  const result = await player.type(`${command} --json`, [], { now });
  expect({ status: result.status, json: JSON.parse(result.out) }).toMatchObject({ status, json: matcherFor(json) });
});

describe('an invitation', () => {
  async function expectToPlay(invitation, board, code) {
    const player = newPlayer();
    await player.type(['play', '--game', invitation], ['2', code], { now });
    expect(await player.json('history')).toMatchObject([{ board, status: 'won', guesses: 1 }]);
  }

  test.each(release.ids)('$id is still $code on $board', async ({ board, code, id }) => {
    expect(await newPlayer().json(`challenge --board ${board} ${code}`)).toMatchObject({ id });
    await expectToPlay(id, board, code);
  });

  test.each(release.links.filter(({ code }) => code))('$link is still $code', ({ link, board, code }) =>
    expectToPlay(`https://a.example/${link}`, board, code),
  );
});
