import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { newPlayer } from './terminal.ts';

// Each sample is what a release stored and exported, with its own answers. Never edit one.

const sampleOf = (release, name) => join(import.meta.dirname, '../../../packages/storage/test/frozen', release, name);
const answersOf = (release) => JSON.parse(readFileSync(sampleOf(release, 'answers.json'), 'utf8'));
const { now, timeZone, stdout } = answersOf('949fd9b');
const { 'practice --json': practice, ...answers } = stdout;

beforeEach(() => void vi.stubEnv('TZ', timeZone));

function fromFolder(release = '949fd9b') {
  const player = newPlayer();
  cpSync(sampleOf(release, 'folder'), player.folder, { recursive: true });
  return player;
}

async function fromExport(release = '949fd9b') {
  const player = newPlayer();
  expect(await player.type(['import', sampleOf(release, 'export.json')])).toMatchObject({ status: 0, err: '' });
  return player;
}

describe.each([fromFolder, fromExport])('a player of 949fd9b $name', (open) => {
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

describe.each([fromFolder, fromExport])('a player of 1758991 $name', (open) => {
  const { now, stdout } = answersOf('1758991');
  const { 'practice --json': practice, ...answers } = stdout;
  // The number and the next task are advice, which a later release may give better. What was played and learned stands.
  const withoutAdvice = (key, value) => (key === 'task' ? undefined : value?.margin ? { games: value.games } : value);

  test.each(Object.entries(answers))('gets the same answer to %s', async (command, answer) => {
    const { out, err } = await (await open('1758991')).type(command, [], { now });
    expect({ json: JSON.parse(out), err }).toMatchObject({ json: JSON.parse(answer, withoutAdvice), err: '' });
  });

  test('has the same positions to practice first', async () => {
    const due = await (await open('1758991')).json('practice', { now });
    expect(due.slice(0, 3)).toEqual(JSON.parse(practice).slice(0, 3));
  });

  test('exports all that it exported', async () => {
    const { out } = await (await open('1758991')).type('export');
    expect(JSON.parse(out)).toMatchObject(JSON.parse(readFileSync(sampleOf('1758991', 'export.json'), 'utf8')));
  });
});

test.each(['949fd9b', '1758991'])('the export of %s brings nothing new to its folder', async (release) => {
  expect((await fromFolder(release).type(['import', sampleOf(release, 'export.json')])).out).toMatch(/^Nothing new/);
});
