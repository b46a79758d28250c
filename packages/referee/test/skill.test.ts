import { parseCode } from '@codebreaker/engine';
import { beforeAll, describe, expect, test } from 'vitest';
import { ownCosts } from '../src/train/costs.ts';
import { skillOf } from '../src/train/skill.ts';
import { challenge, classic, DODGER, giveUp, guess, miss, RANDOM, twoDevices } from './device.ts';
import { PAR, shareOfPlayers, simulateGames } from './simulated-games.ts';

const skillAfter = (games) => skillOf(classic, PAR, ownCosts(games));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

async function play(window, code, guesses, hintedRow = undefined) {
  const session = window.start(challenge(code));
  for (const [at, text] of guesses.split(' ').entries()) {
    if (at + 1 === hintedRow) await session.hint('count');
    await guess(session, parseCode(classic, text));
  }
}

describe('on simulated players', () => {
  let careful, forgetful, hinted;
  beforeAll(() => {
    careful = simulateGames(200);
    forgetful = simulateGames(100, { memory: 2 });
    hinted = simulateGames(200, { memory: 2, asks: (_, random) => random(3) === 0 });
  });

  test('after 20 games, nine in ten of those who fit every row are within 0.1 of 4.64', () => {
    const isNear = (games) => Math.abs(skillAfter(games).guesses - 4.64) <= 0.1;
    expect(shareOfPlayers(isNear, [careful, 20])).toBeGreaterThanOrEqual(0.9);
  });

  test.each([3, 10, 20])('after %i games, nine in ten of them are within their margin', (count) => {
    const isWithin = ({ guesses, margin }) => Math.abs(guesses - 4.64) <= margin;
    expect(shareOfPlayers((games) => isWithin(skillAfter(games)), [careful, count])).toBeGreaterThanOrEqual(0.9);
  });

  test('one who learns to fit every row is seen to within ten games, and one who plays on as before seldom is', () => {
    const isSeen = ({ trend, guesses }) => trend.is === 'better' && guesses < 4.9;
    expect(shareOfPlayers((games) => isSeen(skillAfter(games)), [forgetful, 20], [careful, 10])).toBeGreaterThan(0.9);
    for (const pool of [careful, forgetful])
      expect(shareOfPlayers((games) => skillAfter(games).trend.is !== 'steady', [pool, 40])).toBeLessThan(0.1);
  });

  test('hints do not flatter a forgetful player, as leaving their games out would', () => {
    // Fitting only the last two rows takes about eight guesses.
    const unhinted = hinted.filter(({ game }) => !game.hinted).map(({ loss }) => loss);
    expect(PAR + mean(unhinted)).toBeLessThan(6.5);
    // Only a first game or two can lack an own row to stand for a hinted one.
    expect(ownCosts(hinted).length).toBeGreaterThanOrEqual(hinted.length - 2);
    expect(Math.abs(PAR + mean(ownCosts(hinted)) - 8)).toBeLessThan(1);
  });
});

test('a hinted row is charged what the own rows of its turn cost, and with none its game is left out', () => {
  const past = (rowLosses, ...hintedRows) => ({
    game: { hinted: hintedRows.length > 0, hintedRows },
    loss: rowLosses.reduce((a, b) => a + b),
    rowLosses,
  });
  expect(ownCosts([past([0, 0.5, 0]), past([0.25, 0, 0], 2)])).toEqual([0.5, 0.75]);
  expect(ownCosts([past([0, 0, 0], 2), past([0.25, 0, 0], 2)])).toEqual([]);
  // The first own second row is no reason to charge all the games before it.
  expect(ownCosts([past([0, 0, 0], 2), past([0.25, 0, 0], 2), past([0, 1, 0])])).toEqual([1]);
});

test('until hinted games give a number, it says how many remain, and they never join it later', async () => {
  const window = twoDevices()[0].newWindow();
  const train = await window.train();
  const after = async (...game) => (
    await play(window, ...game),
    (await train.skill(classic)) ?? train.waitFor(classic)
  );
  for (const code of ['GOYR', 'NNOY', 'RBBY'])
    expect(await after(code, `GGBR GBYY ${code}`, 2)).toMatchObject({ games: 3, isForHints: true });
  expect(await after('OONB', 'GGBR GGBR OONB')).toMatchObject({ games: 2, isForHints: true });
});

test('the number comes with the third game that counts, hinted or not, and with an import', async () => {
  const [device, other] = twoDevices();
  const window = device.newWindow();
  const skillOn = async (place) => (await place.newWindow().train()).skill(classic);
  await play(window, 'GOYR', 'GBRY NNOO GRBN GOYR');
  await play(window, 'NNOY', 'GGBR YYNO NNOY');
  await play(window, 'NNOY', 'NNOY');
  await giveUp(await miss(window.start(RANDOM)));
  await giveUp(await miss(window.start(DODGER)));
  expect(await skillOn(device)).toBeUndefined();
  expect((await window.train()).waitFor(classic)).toMatchObject({ games: 1, isForHints: false });

  await play(window, 'RBBY', 'GGBR GBYY RBBY', 2);
  const skill = await skillOn(device);
  expect(skill).toMatchObject({ games: 3, par: expect.closeTo(4.34), trend: undefined });
  await other.import(device.export());
  expect(other.history().at(-1).rowLosses).toHaveLength(3);
  expect(await skillOn(other)).toEqual(skill);
});
