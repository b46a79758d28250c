import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newPlayer } from '../apps/cli/test/terminal.ts';
import * as engine from '../packages/engine/src/index.ts';
import * as solver from '../packages/solver/src/index.ts';

// What a program written against the release relies on, as the release itself answered. Never edit the recording.
// Keys may be added and sentences reworded. apps/web/test/release.spec.ts opens the same links in a browser.

const ROOT = join(import.meta.dirname, '..');
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
const release = readJson('test/frozen/d01dbfd.json');
const STORED = join(ROOT, 'packages/storage/test/frozen/v1');
const now = '2026-12-25T12:00';

/** Any sentence will do where the release had one, and facts may come in any order. */
function matcherFor(json) {
  return JSON.parse(JSON.stringify(json), (key, value) => {
    if (value === '<words>') return expect.any(String);
    return key === 'facts' ? expect.arrayContaining(value.map((fact) => expect.objectContaining(fact))) : value;
  });
}

test.each([
  ['engine', engine],
  ['solver', solver],
])('the %s exports each function that the manual shows, and nothing that it does not', (name, library) => {
  const page = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
  const section = page.split('\n## ').find((text) => text.startsWith(`The ${name}`));
  const shown = Array.from(section.matchAll(/`(\w+)\(/g), ([, word]) => word);
  expect(Object.keys(library)).toEqual(expect.arrayContaining(shown));
  expect(Object.keys(library).filter((word) => !new RegExp(`\\b${word}\\b`).test(page))).toEqual([]);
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
