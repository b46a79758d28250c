import { fits, parseBoard, parseCode } from '@codebreaker/engine';
import { textOf } from '@codebreaker/messages';
import { describeSum } from '@codebreaker/solver';
import { JOBS as solver } from '../src/jobs.ts';
import { describe, expect, test } from 'vitest';
import { playedIn } from '../src/index.ts';
import { classic, DODGER, giveUp, guess, miss, newDevice, RANDOM, rowsOf, twoDevices, win } from './device.ts';

const dodgerOn = (device, coach) => device.newWindow(coach);
const play = (session, text) => guess(session, parseCode(classic, text));
const endingsOn = (device) => device.history(true);

async function winByAdvice(session) {
  while (session.state.game.status === 'playing')
    await guess(session, solver.advise(classic, session.state.game.clues, { dodging: true }).best);
}

test('the best play wins in five, sets no record, and is counted apart', async () => {
  const device = newDevice();
  const referee = dodgerOn(device);
  const session = referee.open(DODGER);
  await winByAdvice(session);
  expect(session.state.game).toMatchObject({ status: 'won', origin: 'dodger', clues: { length: 5 } });
  expect(describeSum(await referee.reviews.ofEnded(session.state.game))).toBe(
    '5 perfect play + 0 your choices = 5 guesses',
  );
  expect(endingsOn(device)).toMatchObject([{ game: { id: session.state.game.id }, loss: 0 }]);
  expect([device.history(), device.newWindow().record(classic), device.newWindow().waiting()]).toEqual([
    [],
    undefined,
    [],
  ]);
});

test('it resumes with its rows and hints, and ends on a code that fits every row', async () => {
  const device = newDevice();
  const first = dodgerOn(device).open(DODGER);
  await play(first, 'GGBB');
  const { hint } = await first.hint('guess');
  expect(textOf(hint.text)).toMatch(/leaves the dodger only \d+ of the 256 codes/);

  const again = dodgerOn(device).open(DODGER);
  await again.recallHints();
  expect([again.state.game.clues, again.hints]).toEqual([first.state.game.clues, [hint]]);
  await play(again, 'RRYY');
  await giveUp(again);
  expect(again.state.game.clues[0]).toEqual(first.state.game.clues[0]);
  expect(again.state.game.clues.every((clue) => fits(again.state.game.secret, clue))).toBe(true);
});

test('its game is the one to resume only when no other waits, or when it is asked for', async () => {
  const referee = newDevice().newWindow();
  const resumed = () => [RANDOM, DODGER].map((choice) => referee.resumable(choice, false)?.origin);
  const ordinary = await miss(referee.open(RANDOM));
  expect(resumed()).toEqual(['random', undefined]);
  await play(referee.open(DODGER), 'GGBB');
  expect(resumed()).toEqual(['random', 'dodger']);
  await win(ordinary);
  expect(resumed()).toEqual(['dodger', 'dodger']);
});

test('two windows that guess at once make one line, each row answered for the rows before it', async () => {
  const device = newDevice();
  const one = dodgerOn(device).open(DODGER);
  await play(one, 'GGBB');
  const other = dodgerOn(device).open(DODGER);
  await Promise.all([play(one, 'RRYY'), play(other, 'NONO')]);

  const alone = dodgerOn(newDevice()).open(DODGER);
  for (const row of ['GGBB', 'RRYY', 'NONO']) await play(alone, row);
  expect(other.state.game.clues).toEqual(alone.state.game.clues);
  await giveUp(other);
  expect(await play(one, 'GGGG')).toEqual({ result: 'ended', news: 'ended' });
  expect(endingsOn(device)).toHaveLength(1);
});

test('a guess is not played if the coach cannot answer it', async () => {
  const fault = new Error('No worker');
  const session = dodgerOn(newDevice(), { dodge: () => Promise.reject(fault) }).open(DODGER);
  await expect(play(session, 'GGBB')).rejects.toBe(fault);
  expect(session.state.game.clues).toEqual([]);
});

test("an import brings a hint, and a win outlasts another device's earlier giving up", async () => {
  const [here, there] = twoDevices();
  const ours = dodgerOn(here).open(DODGER);
  await play(ours, 'GGBB');
  await there.import(here.export());
  const theirs = dodgerOn(there).open(DODGER);
  await theirs.hint('count');
  await here.import(there.export());
  await giveUp(theirs);
  await winByAdvice(ours);
  expect(ours.state.game.hinted).toBe(true);

  expect(await here.import(there.export())).toMatchObject({ dodger: 1, games: 0 });
  await there.import(here.export());
  expect(endingsOn(here).map(({ game }) => `${game.origin} ${game.status}`)).toEqual(['dodger given-up', 'dodger won']);
  expect(there.export()).toBe(here.export());
});

test('what is not saved is said, and the game goes on', async () => {
  const window = newDevice().newWindow();
  window.faults.refuses = () => true;
  const session = window.open(DODGER);
  await play(session, 'GGBB');
  await play(session, 'RRYY');
  await giveUp(session);
  expect(window.reports.map(({ unsaved }) => unsaved)).toEqual(['move', 'move', 'game']);
  expect([session.isSaved, rowsOf(session.state.game)]).toEqual([false, 'GGBB RRYY']);
});

test('its review speaks of no chance of winning, though the guesses run out', async () => {
  const rules = parseBoard('classic', { limit: 5 });
  const referee = dodgerOn(newDevice());
  const session = referee.open({ origin: 'dodger', rules });
  for (const text of ['GGBR', 'YYYY', 'NNNN', 'YYNN', 'GGBR']) await play(session, text);
  const { secret, guesses } = playedIn(session.state.game);
  const isAboutChance = ({ rows }) => rows.some(({ chances, lesson }) => chances || lesson?.habit === 'guess-limit');
  expect(isAboutChance(solver.review(rules, secret, guesses))).toBe(true);
  expect(isAboutChance(await referee.reviews.ofEnded(session.state.game))).toBe(false);
});

test('a warning lets its own advice pass, though that cannot be the code, and no other such guess', async () => {
  const referee = dodgerOn(newDevice());
  const session = referee.open(DODGER);
  for (const text of ['GGBB', 'RRYN', 'YNYO']) await play(session, text);
  const { best, canWin } = solver.advise(classic, session.state.game.clues, { dodging: true });
  expect(canWin).toBe(false);
  expect(await referee.guess(session, parseCode(classic, 'GGGG'), { warn: true })).toHaveProperty('warning');
  expect(await referee.guess(session, best, { warn: true })).not.toHaveProperty('warning');
  expect(session.state.game.clues).toHaveLength(4);
});

describe('a cost that an earlier release stored', () => {
  const figuresOn = (device) => endingsOn(device).map(({ loss, habits }) => ({ loss, habits }));
  const [NONE, NEW] = [{}, { loss: 1, habits: ['one-by-one'] }];
  /** Its fourth guess is the best against a random code, so the game was stored as flawless. */
  const OLD = JSON.stringify({
    version: 1,
    id: 'old',
    board: 'classic',
    origin: 'dodger',
    startedAt: '2026-12-01T09:00:00.000Z',
    startedOn: '2026-12-01',
    secret: 'NROO',
    guesses: ['GGBB', 'RRYN', 'YNYO', 'RYOO', 'RONO', 'NROO'],
    finishedAt: '2026-12-01T09:05:00.000Z',
    loss: 0,
    habits: [],
  });

  async function upgraded() {
    const device = newDevice();
    device.adapter.write('dodger/old.json', OLD);
    await device.newWindow().recover();
    return device;
  }
  const fillIn = (device) => device.newWindow().reviews.fillIn(endingsOn(device), 10);

  test('reads as none, and is worked out again once, with nothing rewritten', async () => {
    const device = await upgraded();
    const logged = () => device.adapter.entries('dodger').map(({ text }) => text);
    const before = logged();
    expect(figuresOn(device)).toEqual([NONE]);
    expect([await fillIn(device), await fillIn(device)]).toEqual([true, false]);
    expect(figuresOn(device)).toEqual([NEW]);
    expect(logged()).toEqual(expect.arrayContaining(before));
  });

  test('is not believed in an import either, and gives way to the new one in both directions', async () => {
    const [regraded, stale, empty] = [await upgraded(), await upgraded(), newDevice()];
    await fillIn(regraded);
    await empty.import(stale.export());
    await regraded.import(stale.export());
    expect([figuresOn(empty), figuresOn(regraded)]).toEqual([[NONE], [NEW]]);
    await stale.import(regraded.export());
    expect(figuresOn(stale)).toEqual([NEW]);
  });
});
