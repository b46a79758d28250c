import { parseCode, randomCode, seededRandom } from '@codebreaker/engine';
import * as solver from '@codebreaker/solver/parts';
import { expect, test, vi } from 'vitest';
import { compareForms, createMatches, describeScore } from '../src/index.ts';
import { Killed, mini, newDevice } from './device.ts';

const [ADA, GRACE, COMPUTER] = [{ name: 'Ada' }, { name: 'Grace' }, { name: 'Computer', strength: 'expert' }];
const matchesIn = (window) => createMatches(window.equipment);
const begin = (window, players = [ADA, GRACE], length = 2) =>
  matchesIn(window).prepare({ rules: mini, players, length })();
const resume = (device, id) => matchesIn(device.newWindow()).resume(id);

/** Makes each move in turn, as a code or as a guess. */
async function play(session, moves) {
  let outcome;
  for (const code of moves.split(' ').map((text) => parseCode(mini, text))) {
    outcome = await (session.match.awaits === 'code' ? session.makeCode(code) : session.guess(code));
  }
  return outcome;
}

test('a match survives a reload, counts for nothing else, and says who played better and who was luckier', async () => {
  const device = newDevice();
  await play(begin(device.newWindow()), 'RGB RRR');
  const session = resume(device);
  await play(session, 'RGB BRR RBW BWY GWR BRR');
  expect(describeScore(session.match)).toBe('Ada 2, Grace 4');
  expect(compareForms(session.match, await session.forms())).toBe('Ada played better, and Grace was luckier.');
  expect([resume(device), device.history(), device.newWindow().record(mini)]).toEqual([undefined, [], undefined]);
  expect(resume(device, session.match.id).match.winner).toBe(1);
});

test('a stale guess catches up, but no move lands in a turn that it was not meant for', async () => {
  const device = newDevice();
  const one = begin(device.newWindow());
  const [second, third] = [resume(device), resume(device)];
  await play(one, 'RGB RRR');
  expect(await play(second, 'YYY')).toEqual({ isMade: false, hasCaughtUp: true });
  await play(one, 'BBB');
  expect(await play(second, 'RGB')).toEqual({ isMade: true, hasCaughtUp: true });
  await play(second, 'WWW');
  expect([await one.giveUp(), await play(third, 'WWW')]).toMatchObject([{ isMade: false }, { isMade: false }]);
  expect(one.match).toMatchObject({ score: [3, 0], games: [{}, { game: { clues: [] } }] });
});

test('the computer is shown only the rows, moves once however many windows ask, and keeps its reasons', async () => {
  const device = newDevice();
  const breakCode = vi.fn(solver.breakCode);
  const one = begin(device.newWindow({ ...solver, breakCode }), [ADA, COMPUTER]);
  await play(one, 'BRR');
  const other = resume(device);
  await Promise.all([one.playComputer(), other.playComputer()]);
  expect(breakCode.mock.calls).toEqual([[mini, [], { strength: 'expert', seed: expect.any(Number) }]]);
  const { match, reasons } = resume(device);
  expect(match.games[0].game.clues).toHaveLength(1);
  expect(reasons.map((reason) => reason.find((part) => part))).toEqual([match.games[0].game.clues[0].guess]);
});

test('an ended match stays ended after an import, and two windows get one rematch', async () => {
  const device = newDevice();
  const session = begin(device.newWindow());
  await play(session, 'RGB RRR');
  const early = device.export();
  await play(session, 'RGB RGB RGB');
  await device.import(early);
  expect(resume(device)).toBeUndefined();

  const [one, other] = await Promise.all([1, 2].map(() => matchesIn(device.newWindow()).rematch(session.match)));
  expect(one.match).toMatchObject({ id: other.match.id, games: [], players: [ADA, GRACE] });
  await one.abandon();
  expect([(await play(other, 'RGB')).isMade, other.mover, resume(device)]).toEqual([false, undefined, undefined]);
});

test('each move that is not saved is said, and the match goes on', async () => {
  const window = newDevice().newWindow();
  const session = begin(window);
  window.faults.refuses = () => true;
  await play(session, 'RGB RRR RGB');
  expect([window.reports.length, session.isUnsaved, session.match.score]).toEqual([3, true, [2, 0]]);
});

test.each([1, 2, 3, 4])('moves, reloads, kills and imports in three windows keep one line (seed %i)', async (seed) => {
  const [device, random] = [newDevice({ seed }), seededRandom(seed)];
  const { id } = begin(device.newWindow(), [ADA, { name: 'Computer', strength: 'beginner' }], 6).match;
  const open = (window = device.newWindow()) => ({ window, session: matchesIn(window).resume(id) });
  const lineOf = ({ match }) =>
    match.snapshot().rounds.flatMap(({ secret, guesses, gaveUp }) => [secret, ...guesses, ...(gaveUp ? [[]] : [])]);
  const [tabs, exports] = [[open(), open(), open()], [device.export()]];

  for (let line = []; resume(device);) {
    const [place, chance] = [random(3), random(12)];
    const { window, session } = tabs[place];
    const code = randomCode(mini, random);
    let isMade = false;
    if (chance === 0) tabs[place] = open();
    else if (chance === 1) exports.push(device.export());
    else if (chance === 2) await device.import(exports[random(exports.length)]);
    else {
      if (chance === 3) window.faults.writesLeft = 0;
      const { awaits } = session.match;
      const move = () =>
        awaits === 'code' ? session.makeCode(code) : chance === 4 ? session.giveUp() : session.guess(code);
      ({ isMade } = await (session.mover.strength ? session.playComputer() : move()).catch((error) => {
        expect(error).toBeInstanceOf(Killed);
        return { isMade: false };
      }));
      if (chance === 3) tabs[place] = open();
    }
    const now = lineOf(resume(device, id));
    expect(now.slice(0, line.length)).toEqual(line);
    expect(now).toHaveLength(line.length + Number(isMade));
    line = now;
  }
  expect(resume(device, id).match.games).toHaveLength(6);
});

test('a match that was only set up does not come back after a later one, but one that was begun does', async () => {
  const device = newDevice();
  const begun = begin(device.newWindow());
  await play(begun, 'RGB');
  begin(device.newWindow(), [GRACE, ADA]);
  await play(begin(device.newWindow()), 'RGB RGB YYY YYY');
  expect(resume(device).match.id).toBe(begun.match.id);
  await begun.abandon();
  expect(resume(device)).toBeUndefined();
});
