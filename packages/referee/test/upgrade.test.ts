import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ADAPTERS, memoryStorage } from '../../storage/test/places.ts';
import { statusOfMatch } from '../src/index.ts';
import { classic, Killed, mini, newDevice } from './device.ts';

// The sample is what release 949fd9b stored in a browser. Never edit it.

const STORED = JSON.parse(
  readFileSync(new URL('../../storage/test/frozen/949fd9b/local-storage.json', import.meta.url), 'utf8'),
);
const upgraded = () => newDevice({ adapter: ADAPTERS.browser(memoryStorage(new Map(Object.entries(STORED)))) });
const storedUnder = (prefix) =>
  Object.entries(STORED).flatMap(([key, text]) => (key.startsWith(`codebreaker:${prefix}`) ? JSON.parse(text) : []));

test('every game, match, puzzle and position opens', async () => {
  const device = upgraded();
  const referee = device.newWindow();
  await referee.recover();
  const { games, unplayed = [], unfinished, dodger, matches, puzzles, practice } = JSON.parse(device.export());
  const played = [...storedUnder('history/'), ...storedUnder('unfinished/'), ...storedUnder('dodger/')].filter(
    ({ guesses, finishedAt }) => guesses?.length > 0 || finishedAt,
  );
  expect([...games, ...unplayed, ...unfinished, ...dodger]).toEqual(
    expect.arrayContaining(played.map(({ id, secret, guesses }) => expect.objectContaining({ id, secret, guesses }))),
  );
  expect(matches).toMatchObject(storedUnder('matches/').map(({ id, games }) => ({ id, games })));
  expect([puzzles, practice]).toMatchObject([storedUnder('puzzles/'), storedUnder('practice/')]);
  expect(referee.matches.all().map(statusOfMatch).sort()).toEqual(['abandoned', 'playing']);
  expect(referee.reports).toEqual([]);
});

test("a game's notes and hints open, and its record can still be named", async () => {
  const referee = upgraded().newWindow();
  const [, id] = /hints\/([a-z\d-]+)\.json/.exec(Object.keys(STORED));
  const session = referee.resume(referee.waiting().find((game) => game.id === id));
  await session.recallHints();
  expect(session.hints.map(({ row }) => row)).toEqual(storedUnder(`hints/${id}`)[0].hints.map(({ row }) => row));
  expect(session.notebook.ruledOut).toEqual(storedUnder(`notes/${id}`)[0].ruledOut);

  const own = referee.records.latest();
  await referee.records.name(own, 'Grace');
  expect([mini, classic].map(referee.record)).toContainEqual({ name: 'Grace', score: own.score });
});

test("moving the dodger's games to the history loses nothing to a kill at any write, or to full storage", async () => {
  const whole = upgraded().export();
  let isDone = false;
  for (let writes = -1; !isDone; writes++) {
    const device = upgraded();
    const { faults, recover } = device.newWindow();
    Object.assign(faults, writes < 0 ? { refuses: () => true } : { writesLeft: writes });
    await recover().then(
      () => (isDone = writes >= 0),
      (error) => expect(error).toBeInstanceOf(Killed),
    );
    expect(device.export()).toBe(whole);
    await device.newWindow().recover();
    expect([device.export(), [...device.adapter.entries('dodger')].length > 0]).toEqual([whole, true]);
  }
});

test('what 1758991 stored in a browser opens: its record, a drill, and a game with its hint and notes', async () => {
  const stored = readFileSync(new URL('../../storage/test/frozen/1758991/local-storage.json', import.meta.url), 'utf8');
  const storage = memoryStorage(new Map(Object.entries(JSON.parse(stored))));
  const referee = newDevice({ adapter: ADAPTERS.browser(storage) }).newWindow();
  const session = referee.resume(referee.waiting()[0]);
  await session.recallHints();
  expect(session.hints).toMatchObject([{ row: 2 }]);
  expect(session.notebook.notes).toMatchObject({ draft: [null, 4, null, 5] });
  expect(session.notebook.ruledOut).toEqual([[2], [1, 2, 3, 4, 5], [], []]);
  expect(referee.store.drills.read()).toMatchObject([
    { lesson: 'open-with-a-pair', moves: [{ code: 'GGBR', passed: false }] },
  ]);
  expect([referee.record(classic), referee.history().length]).toEqual([{ name: 'Ada', score: 4 }, 1]);
  expect(referee.reports).toEqual([]);
});
