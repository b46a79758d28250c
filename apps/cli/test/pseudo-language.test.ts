import { CHOOSING_COURSE, readingCourse } from '@codebreaker/solver/courses';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readMessages } from '../../../packages/messages/declare.js';
import read from '../../../packages/messages/read.cjs';
import { faultsIn, inPseudo } from '../../../packages/messages/test/pseudo.ts';
import { newPlayer } from './terminal.ts';

const catalogs = [...new Set([...readMessages('en').keys()].map((key) => key.split('.')[0]))].map((catalog) =>
  read('en', catalog),
);
const english = structuredClone(catalogs);

beforeAll(() => catalogs.forEach((catalog) => Object.assign(catalog, inPseudo(catalog))));
afterAll(() => catalogs.forEach((catalog, at) => Object.assign(catalog, english[at])));

const GAME = [
  '1',
  '2',
  'GGGG',
  'oops',
  'help',
  'hint',
  'hint',
  'hint',
  'count',
  'best',
  'notes',
  'BBYY',
  'ROGG',
  '3',
  '4',
];
const PADLOCK = '682=1,0 614=0,1 206=0,2 738=0,0 780=0,1';

/** What a player types, and the month's name, which `Intl` gives. */
const TYPED = 'oops Ada hint count best notes undo share out in put open help quit Ctrl January'.split(' ');
const LESSONS = [...CHOOSING_COURSE, ...readingCourse()].map(({ id }) => id);

test.each([
  ['play --board classic --secret ROGG --warn', GAME],
  ['play --dodge', ['2', 'GGBB', 'hint', 'quit', 'y', '4']],
  ['match --players Ada,computer --games 2', ['RGB', 'RRR', 'quit', 'y']],
  ['puzzle --level 3 --seed 1', ['help', 'hint', 'hint', 'GGGG', 'quit', 'y']],
  ['puzzle --text --seed 1', []],
  ['train', ['GGGG', 'hint', 'show', 'skip', 'show', 'show']],
  ['train --path', []],
  ['practice', ['GGGG', 'GGGG']],
  ['review --row 2', []],
  ['review --why 1', []],
  ['stats', []],
  ['history', []],
  ['daily', []],
  ['share', []],
  [`explain ${PADLOCK}`, []],
  ['explain --board classic GGGG=1,0 GGGG=2,0', []],
  ['hint --board classic NRGO=1,2', []],
  ['solve', ['1,0', 'help', 'undo', 'quit']],
  ['check --board bulls 1123 1234', []],
])('%s says nothing that is not in a catalog', async (args, lines) => {
  const player = newPlayer();
  await player.type('play --board classic --secret GOYR', ['2', 'GBRY', 'NNOO', 'GGGG', 'GOYR', '4']);
  const { out, err } = await player.type(args, lines, { now: '2027-01-15T12:00' });
  expect(out + err).toContain('‹');
  expect(
    faultsIn((out + err).replace(/codebreaker .*|\d-(colors|digits)-\w+|--[\w-]+/g, ''), [...TYPED, ...LESSONS]),
  ).toEqual([]);
});
