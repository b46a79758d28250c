import { fits, parseBoard, parseCode } from '@codebreaker/engine';
import * as solver from '@codebreaker/solver/parts';
import { expect, test } from 'vitest';
import { createDodgerReferee, lastWasDodged, onlyDodgerWaits, playedIn } from '../src/index.ts';
import { classic, mini, miss, newDevice, RANDOM, rowsOf, win } from './device.ts';

const dodgerOn = (device, coach) => createDodgerReferee(device.newWindow(coach).equipment);
const guess = (session, text) => session.guess(parseCode(classic, text));
const endingsOn = (device) => dodgerOn(device).equipment.store.games.history();

async function winByAdvice(session) {
  while (session.game.status === 'playing') await session.guess(solver.advise(classic, session.game.clues).best);
}

test('the best play wins in five, sets no record, and is counted apart', async () => {
  const device = newDevice();
  const referee = dodgerOn(device);
  const session = referee.open(RANDOM);
  await winByAdvice(session);
  expect(session.game).toMatchObject({ status: 'won', origin: 'dodger', clues: { length: 5 } });
  expect(solver.describeSum(await referee.review(session.game))).toMatch(/^4.34 .* \+ 0.66 the dodging = 5 guesses$/);
  expect(endingsOn(device)).toMatchObject([{ game: { id: session.game.id }, loss: 0 }]);
  expect([device.history(), device.newWindow().record(classic), device.newWindow().waiting()]).toEqual([
    [],
    undefined,
    [],
  ]);
});

test('it resumes with its rows and hints, and ends on a code that fits every row', async () => {
  const device = newDevice();
  const first = dodgerOn(device).open(RANDOM);
  await guess(first, 'GGBB');
  const { hint } = await first.hint('guess');
  expect(hint.text.at(-1)).toMatch(/Of the 256 codes .* leaves the dodger \d+/);

  const again = dodgerOn(device).open(RANDOM);
  expect([again.game.clues, again.hints]).toEqual([first.game.clues, [hint]]);
  await guess(again, 'RRYY');
  await again.giveUp();
  expect(again.game.clues[0]).toEqual(first.game.clues[0]);
  expect(again.game.clues.every((clue) => fits(again.game.secret, clue))).toBe(true);
});

test('its game is the one to resume only when no other waits, and the last until another ends', async () => {
  const device = newDevice();
  const plain = device.newWindow();
  const standing = () => [onlyDodgerWaits(plain), lastWasDodged(plain.equipment)];
  expect(standing()).toEqual([false, false]);
  const dodged = dodgerOn(device).open(RANDOM);
  await guess(dodged, 'GGBB');
  expect(standing()).toEqual([true, false]);
  const ordinary = await miss(plain.open(RANDOM));
  expect(standing()).toEqual([false, false]);
  await dodged.giveUp();
  expect([...standing(), lastWasDodged(plain.equipment, mini)]).toEqual([false, true, false]);
  await win(ordinary);
  expect(standing()).toEqual([false, false]);
});

test('two windows that guess at once make one line, each row answered for the rows before it', async () => {
  const device = newDevice();
  const one = dodgerOn(device).open(RANDOM);
  await guess(one, 'GGBB');
  const other = dodgerOn(device).open(RANDOM);
  await Promise.all([guess(one, 'RRYY'), guess(other, 'NONO')]);

  const alone = dodgerOn(newDevice()).open(RANDOM);
  for (const row of ['GGBB', 'RRYY', 'NONO']) await guess(alone, row);
  expect(other.game.clues).toEqual(alone.game.clues);
  await other.giveUp();
  expect(await guess(one, 'GGGG')).toEqual({ news: 'ended' });
  expect(endingsOn(device)).toHaveLength(1);
});

test('a guess is not played if the coach cannot answer it', async () => {
  const fault = new Error('No worker');
  const session = dodgerOn(newDevice(), { dodge: () => Promise.reject(fault) }).open(RANDOM);
  expect(await guess(session, 'GGBB')).toEqual({ coachFault: fault });
  expect(session.game.clues).toEqual([]);
});

test('an import carries a game on, brings its hint, and does not end it twice', async () => {
  const [here, there] = [newDevice(), newDevice()];
  const ours = dodgerOn(here).open(RANDOM);
  await guess(ours, 'GGBB');
  await there.import(here.export());
  const theirs = dodgerOn(there).open(RANDOM);
  await theirs.hint('count');
  await here.import(there.export());
  await winByAdvice(ours);
  expect(ours.game.hinted).toBe(true);

  await guess(theirs, 'OOOO');
  await theirs.giveUp();
  await here.import(there.export());
  expect(endingsOn(here)).toHaveLength(1);
  await there.import(here.export());
  expect(rowsOf(endingsOn(there)[0].game)).toBe(rowsOf(endingsOn(here)[0].game));
});

test('what is not saved is said, and the game goes on', async () => {
  const window = newDevice().newWindow();
  window.faults.refuses = () => true;
  const session = createDodgerReferee(window.equipment).open(RANDOM);
  await guess(session, 'GGBB');
  await guess(session, 'RRYY');
  await session.giveUp();
  expect(window.reports.map(({ unsaved }) => unsaved)).toEqual(['move', 'move', 'game']);
  expect([session.isUnsaved, rowsOf(session.game)]).toEqual([true, 'GGBB RRYY']);
});

test('its review speaks of no chance of winning, though the guesses run out', async () => {
  const rules = parseBoard('classic', { limit: 5 });
  const referee = dodgerOn(newDevice());
  const session = referee.open({ origin: 'random', rules });
  for (const text of ['GGBR', 'YYYY', 'NNNN', 'YYNN', 'GGBR']) await guess(session, text);
  const { secret, guesses } = playedIn(session.game);
  const isAboutChance = ({ rows }) => rows.some(({ chances, lesson }) => chances || lesson?.habit === 'guess-limit');
  expect(isAboutChance(solver.review(rules, secret, guesses))).toBe(true);
  expect(isAboutChance(await referee.review(session.game))).toBe(false);
});
