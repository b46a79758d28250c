import { formatClue, formatCode, parseCode, statsOf } from '@codebreaker/engine';
import * as solver from '@codebreaker/solver/parts';
import { describe, expect, test, vi } from 'vitest';
import { createPractice, describeAnswer } from '../src/index.ts';
import { mini, newClock, newDevice } from './device.ts';

const code = (text) => parseCode(mini, text);
const playedOf = (codes) => {
  const [secret, ...guesses] = codes.split(' ').map(code);
  return { rules: mini, secret, guesses };
};

/** Row 2 is its only Slip. */
const ONE_SLIP = 'WBY YBG GYG WBY';
const FLAWLESS = 'YBG YBG';

async function play(device, codes, origin = 'picked') {
  const { secret, guesses } = playedOf(codes);
  const session = device.newWindow().start({ origin, rules: mini, secret });
  for (const guess of guesses) await session.guess(guess);
  return session.game;
}

async function deviceAfter(...games) {
  const device = newDevice();
  for (const codes of games) await play(device, codes);
  return device;
}

const practiceOn = (device, coach?) => createPractice(device.newWindow(coach).equipment);
const shown = ({ clues, played }) =>
  [...clues.map((clue) => formatClue(mini, clue)), formatCode(mini, played)].join(' ');
const dueOn = async (device) => (await practiceOn(device).due()).map(shown);

/** Goes to a day of January, and answers the one position that is due. */
async function answerOn(device, day, pick) {
  device.clock.set(`2027-01-${day}T12:00`);
  const practice = practiceOn(device);
  const [drill, ...others] = await practice.due();
  expect(others).toEqual([]);
  return { drill, ...(await practice.answer(drill, drill[pick])) };
}

describe('what is due', () => {
  test('is each Slip and Blunder, from the latest game back, and a position only once', async () => {
    const device = await deviceAfter(ONE_SLIP, FLAWLESS, 'RGB RRR GGG RGB', 'RRB RRR RRB');
    expect(await dueOn(device)).toEqual(['RRR', 'RRR=2,0 RRB', 'RRR=1,0 GGG', 'YBG=1,1 GYG']);
    expect(await practiceOn(device).due({ ...mini, key: 'classic' })).toEqual([]);
  });

  test('has one position for a run of rows that ruled out nothing', async () => {
    expect(await dueOn(await deviceAfter('WBY YBG YBG YBG GYG WBY'))).toEqual(['YBG=1,1 YBG']);
  });

  test('leaves out a replay, whose player knew the code', async () => {
    const device = newDevice();
    await device.newWindow().review(await play(device, FLAWLESS, 'challenge'));
    expect((await play(device, 'YBG RRR YBG', 'challenge')).origin).toBe('replay');
    expect([practiceOn(device).hasDue(), await dueOn(device)]).toEqual([false, []]);
  });

  test('takes a few reviews however long the history is, and takes none of them twice', async () => {
    const device = newDevice();
    const codes = solver.listCandidates(mini, []).map((other) => formatCode(mini, other));
    for (const secret of codes.slice(40, 100)) await play(device, `${secret} RRR ${secret}`);
    const coach = { ...solver, review: vi.fn(solver.review) };
    for (const reviews of [8, 16, 20, 20]) {
      expect((await practiceOn(device, coach).due()).map(shown)).toContain('RRR');
      expect(coach.review).toHaveBeenCalledTimes(reviews);
    }
  });
});

describe('a position', () => {
  test('returns shuffled the day after a miss and three days after a pass, and retires at its second pass', async () => {
    const device = await deviceAfter(ONE_SLIP);
    const first = await answerOn(device, 10, 'played');
    expect(first).toMatchObject({ drill: { isShuffled: false }, result: { passes: 0, wait: 1, counted: true } });
    expect([practiceOn(device).hasDue(), practiceOn(device).nextIn(), await dueOn(device)]).toEqual([false, 1, []]);

    const second = await answerOn(device, 11, 'better');
    expect(second.result).toMatchObject({ passes: 1, wait: 3 });
    device.clock.set('2027-01-13T23:59');
    expect(await dueOn(device)).toEqual([]);

    const third = await answerOn(device, 14, 'played');
    expect(new Set([first, second, third].map(({ drill }) => shown(drill))).size).toBe(3);
    expect(third.retry).toMatchObject({ loss: first.retry.loss, remaining: first.retry.remaining });

    expect(describeAnswer(await answerOn(device, 15, 'better'), 'pins').fate).toMatch(/twice, so it is retired/);
    device.clock.set('2028-01-01T12:00');
    expect([practiceOn(device).nextIn(), await dueOn(device)]).toEqual([undefined, []]);

    await play(device, ONE_SLIP);
    expect(await dueOn(device)).toEqual(['YBG=1,1 GYG']);
  });

  test('counts only its first answer, in whichever window, and asking to be shown is a miss', async () => {
    const device = await deviceAfter(ONE_SLIP);
    const [here, there] = [practiceOn(device), practiceOn(device)];
    const [[ours], [theirs]] = [await here.due(), await there.due()];
    const answers = await Promise.all([here.answer(ours, undefined), there.answer(theirs, theirs.better)]);
    expect(answers.map(({ result }) => result)).toMatchObject([
      { counted: true, passes: 0, wait: 1 },
      { counted: false, passes: 0, wait: 1 },
    ]);
    expect(there.isOpen(theirs)).toBe(false);
  });

  test('passes the guess that its last answer offered', async () => {
    const practice = practiceOn(await deviceAfter(ONE_SLIP));
    const [drill] = await practice.due();
    const miss = await practice.answer(drill, code('RRR'));
    expect(miss.offered).toEqual([drill.better, miss.retry.better]);
    expect((await practice.answer(drill, miss.retry.better, miss)).retry.passes).toBe(true);
  });

  test('says that an answer was not saved, and is due again', async () => {
    const device = await deviceAfter(ONE_SLIP);
    const window = device.newWindow();
    window.faults.refuses = () => true;
    const practice = createPractice(window.equipment);
    const [drill] = await practice.due();
    expect(describeAnswer(await practice.answer(drill, drill.better), 'pins').fate).toBeUndefined();
    expect(window.reports).toMatchObject([{ unsaved: 'practice' }]);
    expect(await dueOn(device)).toHaveLength(1);
  });
});

describe('a row tried from a review', () => {
  test("is the first try of the player's own position, and a second time counts for nothing", async () => {
    const device = await deviceAfter(ONE_SLIP);
    for (const counted of [true, false]) {
      const practice = practiceOn(device);
      const drill = await practice.fromReview(playedOf(ONE_SLIP), 2);
      expect(shown(drill)).toBe('YBG=1,1 GYG');
      expect((await practice.answer(drill, drill.better)).result).toMatchObject({ counted, passes: 1 });
      expect(await dueOn(device)).toEqual([]);
    }
  });

  test("keeps nothing of a good row, or of someone else's game", async () => {
    const device = await deviceAfter(ONE_SLIP);
    const [practice, before] = [practiceOn(device), device.export()];
    for (const [codes, row] of [
      [ONE_SLIP, 1],
      ['RGB RRR RGB', 1],
    ]) {
      const drill = await practice.fromReview(playedOf(codes), row);
      expect(await practice.answer(drill, drill.better)).toMatchObject({ retry: { passes: true }, result: undefined });
    }
    expect(device.export()).toBe(before);
    await expect(practice.fromReview(playedOf(ONE_SLIP), 4)).rejects.toThrow('it has 3 rows');
  });
});

test('practice changes no game, record or statistic', async () => {
  const device = await deviceAfter(ONE_SLIP);
  const before = [JSON.parse(device.export()), statsOf(device.history())];
  await answerOn(device, 10, 'better');
  const { practice, ...rest } = JSON.parse(device.export());
  expect(practice).toHaveLength(1);
  expect([rest, statsOf(device.history())]).toEqual(before);
});

test('two devices add up their answers, count a date once, and shuffle alike', async () => {
  const clock = newClock();
  const [here, there] = [newDevice({ clock }), newDevice({ clock })];
  await play(here, ONE_SLIP);
  await there.import(here.export());
  await answerOn(here, 10, 'better');
  await answerOn(there, 10, 'played');
  await answerOn(there, 11, 'better');
  expect(await here.import(there.export())).toMatchObject({ practice: 1 });
  await there.import(here.export());
  expect(JSON.parse(here.export()).practice[0].tries).toEqual([
    { on: '2027-01-10', passed: false },
    { on: '2027-01-11', passed: true },
  ]);
  clock.set('2027-01-14T12:00');
  expect(await dueOn(here)).toHaveLength(1);
  expect(await dueOn(here)).toEqual(await dueOn(there));
});
