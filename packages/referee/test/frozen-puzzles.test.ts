import { cpSync, readFileSync } from 'node:fs';
import { parsePuzzleId } from '@codebreaker/engine';
import { fileAdapter } from '@codebreaker/storage/file';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../storage/test/places.ts';
import { pathOf } from '../src/index.ts';
import { newDevice } from './device.ts';

// The samples are what players have stored. Never edit one: a new format gets a new folder beside it.

const sample = (name) => new URL(`../../storage/test/frozen/v1-puzzles/${name}`, import.meta.url);
const BEGUN = 'PUZ124PBCQ1Z18P';

function fromFolder() {
  const folder = temporaryFolder();
  cpSync(sample('folder'), folder, { recursive: true });
  return newDevice({ adapter: fileAdapter(folder) }).newWindow();
}

async function fromExport() {
  const device = newDevice();
  await device.import(readFileSync(sample('export.json')));
  return device.newWindow();
}

const open = ({ puzzles }, id) => puzzles.open({ kind: 'rows', ...parsePuzzleId(id) });

test.each([fromFolder, fromExport])('version 1 puzzles open whole: $name', async (load) => {
  const window = await load();
  for (const [id, standing] of Object.entries({
    [BEGUN]: { status: 'playing', drill: 'nothing-there', hints: 2 },
    PUZ4538G1ZJEN: { status: 'solved', drill: 'last-choice', tries: { length: 1 } },
    PUZFZGY82BTH3731TNQ: { status: 'given-up', daily: '2026-12-25', level: 4, hints: 2, tries: { length: 1 } },
    PUZPJKSGXS4Z4FPH3AH: { status: 'solved', level: 2, tries: { length: 2 } },
    PUZHTX259TS4VGMM353D7: { status: 'new', wasSeen: true },
  })) {
    expect((await open(window, id)).state).toMatchObject(standing);
  }
  expect(pathOf(window.puzzles.all()).next).toMatchObject({ id: 'last-choice', clean: 1 });
  expect(window.reports).toEqual([]);
});

test("a version 1 puzzle's notes and hints open", async () => {
  const session = await open(fromFolder(), BEGUN);
  await session.recallHints();
  expect([session.notebook.ruledOut, session.hints.map(({ kind }) => kind)]).toEqual([
    [[1], [1]],
    ['look', 'step'],
  ]);
});
