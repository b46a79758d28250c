import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { newPlayer } from './terminal.ts';

// The sample is what release 949fd9b stored and exported, with its own answers. Never edit it.

const SAMPLE = join(import.meta.dirname, '../../../packages/storage/test/frozen/949fd9b');
const { now, timeZone, stdout } = JSON.parse(readFileSync(join(SAMPLE, 'answers.json'), 'utf8'));
const { 'practice --json': practice, ...answers } = stdout;

beforeEach(() => void vi.stubEnv('TZ', timeZone));

function fromFolder() {
  const player = newPlayer();
  cpSync(join(SAMPLE, 'folder'), player.folder, { recursive: true });
  return player;
}

async function fromExport() {
  const player = newPlayer();
  expect(await player.type(['import', join(SAMPLE, 'export.json')])).toMatchObject({ status: 0, err: '' });
  return player;
}

describe.each([fromFolder, fromExport])('a player of the release $name', (open) => {
  test.each(Object.entries(answers))('gets the same answer to %s', async (command, answer) => {
    const { out, err } = await (await open()).type(command, [], { now });
    const json = JSON.parse(answer);
    // The release counted a riddle and its reordered copy as two puzzles.
    if (json?.levels) json.levels[1].finished--;
    // It graded the dodger as if its code were random. RRRR after GGBR costs a whole guess.
    if (command === 'history --dodge --json') json[1].loss = 1;
    // It had no lesson for one swap.
    if (command === 'puzzle --path --json') json.techniques.splice(-1, 0, { id: 'one-swap', clean: 0, learned: false });
    expect({ json: JSON.parse(out), err }).toMatchObject({ json, err: '' });
  });

  test('has the same positions to practice, with the ten new ones in order of what there is to learn', async () => {
    const [before, due] = [JSON.parse(practice), await (await open()).json('practice', { now })];
    expect(due.slice(0, 4)).toEqual([...before.slice(0, 3), before.find(({ habit }) => habit === 'missed-certain')]);
    expect(before).toEqual(expect.arrayContaining(due));
    expect(due.map(({ board }) => board)).toEqual([...Array(11).fill('classic'), 'mini', 'mini']);
  });

  test('has every match', async () => {
    expect(await (await open()).json('match --list')).toMatchObject([
      { players: ['Ada', 'Grace'], scores: [2, 11], status: 'finished' },
      { players: ['Ada', 'Lin'], scores: [0, 0], status: 'playing' },
      { players: ['computer', 'Ada'], scores: [11, 4], status: 'finished' },
    ]);
  });
});

test('its export brings nothing new to its folder', async () => {
  expect((await fromFolder().type(['import', join(SAMPLE, 'export.json')])).out).toMatch(/^Nothing new/);
});
