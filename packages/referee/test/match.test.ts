import { parseCode } from '@codebreaker/engine';
import { textOf } from '@codebreaker/messages';
import { expect, test, vi } from 'vitest';
import { compareFigures, describeScore, statusOfMatch } from '../src/index.ts';
import { JOBS as solver } from '../src/jobs.ts';
import { giveUp, mini, newDevice, twoDevices } from './device.ts';

const [ADA, GRACE, COMPUTER] = [{ name: 'Ada' }, { name: 'Grace' }, { name: 'Computer', strength: 'expert' }];
const begin = ({ matches }, players = [ADA, GRACE], length = 2) => matches.prepare({ rules: mini, players, length })();
const listOn = (device) =>
  device
    .newWindow()
    .matches.all()
    .map((state) => `${textOf(describeScore(state.match))} ${statusOfMatch(state)}`);

function resume(device) {
  const { matches } = device.newWindow();
  return matches.unfinished() && matches.open(matches.unfinished());
}

/** Makes each move in turn, as a code or as a guess. */
async function play(session, moves) {
  let outcome;
  for (const text of moves.split(' ')) outcome = await session.play({ kind: 'code', code: parseCode(mini, text) });
  return outcome;
}

test('a match survives a reload, counts for nothing else, and says who played better and who was luckier', async () => {
  const device = newDevice();
  const { matches, record } = device.newWindow();
  await play(begin(device.newWindow()), 'RGB RRR');
  const session = resume(device);
  await play(session, 'RGB BRR RBW BWY GWR BRR');
  const { match } = session.state;
  expect(textOf(compareFigures(match, await matches.figuresOf(match)))).toBe('Ada chose better. Grace was luckier.');
  expect([resume(device), device.history(), record(mini)]).toEqual([undefined, [], undefined]);
  expect([listOn(device), matches.find(match.id).match.winner]).toEqual([['Ada 2, Grace 4 finished'], 1]);
});

test('a stale guess catches up, but no move lands in a turn that it was not meant for', async () => {
  const device = newDevice();
  const one = begin(device.newWindow());
  const [second, third] = [resume(device), resume(device)];
  await play(one, 'RGB RRR');
  expect(await play(second, 'YYY')).toEqual({ result: 'stale', news: 'moved-on' });
  await play(one, 'BBB');
  expect(await play(second, 'RGB')).toEqual({ result: 'made', news: 'moved-on' });
  await play(second, 'WWW');
  expect([await giveUp(one), await play(third, 'WWW')]).toMatchObject([{ result: 'stale' }, { result: 'stale' }]);
  expect(one.state.match).toMatchObject({ score: [3, 0], games: [{}, { game: { clues: [] } }] });
});

test('the computer is shown only the rows, moves once however many windows ask, and gives its reason after a reload', async () => {
  const device = newDevice();
  const breakCode = vi.fn(solver.breakCode);
  const one = begin(device.newWindow({ ...solver, breakCode }), [ADA, COMPUTER]);
  await play(one, 'BRR');
  await Promise.all([one, resume(device)].map((session) => session.play({ kind: 'computer' })));
  expect(breakCode.mock.calls).toEqual([[mini, [], { strength: 'expert', seed: expect.any(Number) }]]);
  const { match } = resume(device).state;
  expect(match.games[0].game.clues).toHaveLength(1);
  const reason = await device.newWindow().matches.reasonFor(match, 0);
  expect(textOf(reason)).toBe(textOf(solver.advise(mini, []).why));
  expect(device.adapter.read(device.adapter.list('matches/')[0])).not.toMatch(/\w \w/);
});

test('an ended match stays ended after an import, and two windows get one rematch', async () => {
  const device = newDevice();
  const session = begin(device.newWindow());
  await play(session, 'RGB RRR');
  const early = device.export();
  await play(session, 'RGB RGB RGB');
  await device.import(early);
  expect(resume(device)).toBeUndefined();

  const [one, other] = await Promise.all([1, 2].map(() => device.newWindow().matches.rematch(session.state.match)));
  expect(one.state.match).toMatchObject({ id: other.state.match.id, games: [], players: [ADA, GRACE] });
  await one.play({ kind: 'abandon' });
  expect([(await play(other, 'RGB')).result, resume(device)]).toEqual(['ended', undefined]);
});

test.each([
  ['abandoned', (session) => session.play({ kind: 'abandon' }), 'Ada 0, Grace 0 abandoned'],
  ['finished', (session) => play(session, 'RGB YYY YYY'), 'Ada 2, Grace 1 finished'],
])('a match that another device has %s is kept both ways, and goes on here', async (_, end, theirs) => {
  const [here, there] = twoDevices();
  const session = begin(here.newWindow());
  await play(session, 'RGB RRR');
  await there.import(here.export());
  await end(resume(there));
  await play(session, 'BBB RGB WWW');
  expect(await here.import(there.export())).toMatchObject({ matches: 1 });
  expect((await play(session, 'WWW')).result).toBe('made');
  expect(await there.import(here.export())).toMatchObject({ matches: 1 });
  expect(listOn(here).toSorted()).toEqual([theirs, 'Ada 3, Grace 1 finished']);
  expect(there.export()).toBe(here.export());
});

test('each move that is not saved is said, and the match goes on', async () => {
  const window = newDevice().newWindow();
  const session = begin(window);
  window.faults.refuses = () => true;
  await play(session, 'RGB RRR RGB');
  expect([window.reports.length, session.isSaved, session.state.match.score]).toEqual([3, false, [2, 0]]);
});

test('a match that was only set up does not come back after a later one, but one that was begun does', async () => {
  const device = newDevice();
  const begun = begin(device.newWindow());
  await play(begun, 'RGB');
  begin(device.newWindow(), [GRACE, ADA]);
  await play(begin(device.newWindow()), 'RGB RGB YYY YYY');
  expect(resume(device).state.match.id).toBe(begun.state.match.id);
  await begun.play({ kind: 'abandon' });
  expect(resume(device)).toBeUndefined();
});
