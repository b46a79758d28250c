import { formatClue, formatCode, parseCode } from '@codebreaker/engine';
import { statsOf } from '@codebreaker/engine/results/stats';
import { inWords, partsOf, textOf } from '@codebreaker/messages';
import { keyOfGame } from '@codebreaker/storage';
import { JOBS as solver } from '../src/jobs.ts';
import { describe, expect, test, vi } from 'vitest';
import { canTryAgain } from '../src/index.ts';
import { countedTries } from '../src/exercise/schedule.ts';
import { positionAt } from '../src/exercise/slips.ts';
import { classic, mini, newClock, newDevice } from './device.ts';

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
  for (const code of guesses) await session.play({ kind: 'guess', code });
  return session.state.game;
}

async function deviceAfter(...games) {
  const device = newDevice();
  for (const codes of games) await play(device, codes);
  return device;
}

const practiceOn = (device, coach?) => device.newWindow(coach).practice;

/** Takes the guesses in turn, where none asks to be shown, and returns the exercise with what is said around it. */
async function answer(window, exercise, ...guesses) {
  const { exercises } = await window.train();
  const session = exercises.open(exercise);
  for (const code of guesses) await session.play(code ? { kind: 'guess', code } : { kind: 'show' });
  return { ...session.state, ...exercises.briefing(session) };
}

const shown = ({ clues, played }) =>
  [...clues.map((clue) => formatClue(mini, clue)), formatCode(mini, played)].join(' ');
const dueOn = async (device) => (await practiceOn(device).due()).map(shown);

/** Goes to a day of January, and answers the one position that is due. */
async function answerOn(device, day, pick) {
  device.clock.set(`2027-01-${day}T12:00`);
  const [exercise, ...others] = await practiceOn(device).due();
  expect(others).toEqual([]);
  return answer(device.newWindow(), exercise, exercise[pick], exercise[pick]);
}

describe('what is due', () => {
  test('is each Slip and Blunder, by what there is to learn from it, and a position only once', async () => {
    const device = await deviceAfter(ONE_SLIP, FLAWLESS, 'RGB RRR GGG RGB', 'RRB RRR RRB');
    expect(await dueOn(device)).toEqual(['RRR=1,0 GGG', 'RRR', 'YBG=1,1 GYG']);
    expect(await practiceOn(device).due({ ...mini, key: 'classic' })).toEqual([]);
  });

  test('has one position for a run of rows that ruled out nothing', async () => {
    expect(await dueOn(await deviceAfter('WBY YBG YBG YBG GYG WBY'))).toEqual(['YBG=1,1 YBG']);
  });

  describe('has no Slip without a habit', () => {
    /** Row 3 is its only Slip. */
    const [secret, ...guesses] = 'ROBN GBRY RRYO NNYR ORBN ROBN'.split(' ').map((text) => parseCode(classic, text));
    const played = { rules: classic, secret, guesses };

    async function afterIt() {
      const device = newDevice();
      const window = device.newWindow();
      const session = window.start({ origin: 'picked', rules: classic, secret });
      for (const code of guesses) await session.play({ kind: 'guess', code });
      return { device, window, game: session.state.game };
    }
    const waiting = async ({ practice }) => [await practice.due(), await practice.hasDue(), practice.nextIn()];

    test('from a game, whose review does not offer the row either', async () => {
      const { window } = await afterIt();
      expect(await waiting(window)).toEqual([[], false, undefined]);
      const review = await window.reviews.of(played);
      expect([review.rows[2].verdict, canTryAgain(played, review, 3)]).toEqual(['Slip', false]);
      expect(await window.practice.fromReview(played, 3)).not.toHaveProperty('position');
    });

    test.each([
      ['other', 0],
      ['few-colors', 1],
    ])('from what an earlier release stored: of %s, %i is due', async (habit, count) => {
      const slip = { row: 3, habit, better: 'NOYG' };
      const indexed = await afterIt();
      indexed.window.store.slips.write({ games: [{ game: keyOfGame(indexed.game), slips: [slip] }] });
      expect(await indexed.window.practice.due()).toHaveLength(count);
      expect(await indexed.window.practice.hasDue()).toBe(count > 0);

      const { store, practice } = newDevice().newWindow();
      const tries = [{ on: '2026-12-02', passed: false }];
      store.practice.save({ ...positionAt(played, slip, '2026-12-01T09:00:00.000Z'), tries });
      expect(await practice.due()).toHaveLength(count);
      expect(await practice.hasDue()).toBe(count > 0);
    });
  });

  test('has no guess that won its game, though an earlier release stored one', async () => {
    const device = await deviceAfter('RRR RRR');
    const { store, practice, reviews } = device.newWindow();
    const played = playedOf('RRR RRR');
    const review = await reviews.of(played);
    expect([review.rows[0].lesson.habit, canTryAgain(played, review, 1)]).toEqual(['few-colors', false]);
    store.practice.save(positionAt(played, { row: 1, habit: 'few-colors', better: 'RGB' }, '2026-12-01T09:00:00.000Z'));
    expect([await practice.hasDue(), await practice.due()]).toEqual([false, []]);
  });

  test('leaves out a replay, whose player knew the code', async () => {
    const device = newDevice();
    await device.newWindow().reviews.ofEnded(await play(device, FLAWLESS, 'challenge'));
    expect((await play(device, 'YBG RRR YBG', 'challenge')).origin).toBe('replay');
    expect([await practiceOn(device).hasDue(), await dueOn(device)]).toEqual([false, []]);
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
    expect(first).toMatchObject({ isShuffled: false, isCounted: true });
    expect([await practiceOn(device).hasDue(), practiceOn(device).nextIn(), await dueOn(device)]).toEqual([
      false,
      1,
      [],
    ]);

    const second = await answerOn(device, 11, 'better');
    expect(textOf(second.outcome)).toMatch(/^This position comes back in 3 days/);
    device.clock.set('2027-01-13T23:59');
    expect(await dueOn(device)).toEqual([]);

    const third = await answerOn(device, 14, 'played');
    expect(new Set([first, second, third].map(shown)).size).toBe(3);
    expect(third.remarks[0].title).toEqual(first.remarks[0].title);

    expect(textOf((await answerOn(device, 15, 'better')).outcome)).toMatch(/twice, so it is retired/);
    device.clock.set('2028-01-01T12:00');
    expect([practiceOn(device).nextIn(), await dueOn(device)]).toEqual([undefined, []]);

    await play(device, ONE_SLIP);
    expect(await dueOn(device)).toEqual(['YBG=1,1 GYG']);
  });

  test('counts only its first answer, in whichever window, and asking to be shown is a miss', async () => {
    const device = await deviceAfter(ONE_SLIP);
    const [exercise] = await practiceOn(device).due();
    const answers = await Promise.all(
      [undefined, exercise.better].map((code) => answer(device.newWindow(), exercise, code)),
    );
    expect(answers.map(({ outcome }) => textOf(outcome))).toEqual([
      'This position comes back tomorrow.',
      'This position comes back tomorrow.',
    ]);
    expect(practiceOn(device).isDue(exercise)).toBe(false);
  });

  test('gives a hint and a second try before the answer', async () => {
    const device = await deviceAfter(ONE_SLIP);
    const [exercise] = await practiceOn(device).due();
    const after = (...guesses) => answer(device.newWindow(), exercise, ...guesses);
    const first = await after(code('RRR'));
    expect(first.status).toBe('open');
    expect(inWords(first.remarks)).toEqual([
      {
        tone: 'wrong',
        title: 'Not yet',
        text: 'RRR tests only red. Test more kinds of peg at once. You have one more try.',
      },
    ]);
    expect(inWords(await after(code('RRR'), exercise.better))).toMatchObject({
      status: 'passed',
      outcome: 'This position comes back tomorrow.',
    });
    expect(inWords(await after(code('RRR'), code('RRR')))).toMatchObject({
      status: 'shown',
      remarks: [{ picture: { charts: [{}, { label: 'Better' }] } }],
    });
  });

  test('has the rows count along once one has objected', async () => {
    const window = newDevice().newWindow();
    const [secret, ...guesses] = 'GOYR GBRY NNOO GRBN GOYB GOYY'.split(' ').map((text) => parseCode(classic, text));
    const exercise = await window.practice.fromReview({ rules: classic, secret, guesses }, 5);
    expect((await answer(window, exercise)).countsAlong).toBe(false);
    expect(await answer(window, exercise, exercise.played)).toMatchObject({ status: 'open', countsAlong: true });
  });

  test('has a hint that names no guess but the one that cost, and is no try', async () => {
    const window = (await deviceAfter(ONE_SLIP)).newWindow();
    const [exercise] = await window.practice.due();
    const session = (await window.train()).exercises.open(exercise);
    await session.play({ kind: 'hint' });
    const named = partsOf(session.state.remarks[0].text).flatMap(({ code }) => (code?.length > 1 ? String(code) : []));
    expect(new Set(named)).toEqual(new Set([String(exercise.played)]));
    expect(window.practice.isDue(exercise)).toBe(true);
  });

  test('says that an answer was not saved, and is due again', async () => {
    const device = await deviceAfter(ONE_SLIP);
    const window = device.newWindow();
    window.faults.refuses = () => true;
    const practice = window.practice;
    const [exercise] = await practice.due();
    expect((await answer(window, exercise, exercise.better)).outcome).toBeUndefined();
    expect(window.reports).toMatchObject([{ unsaved: 'practice' }]);
    expect(await dueOn(device)).toHaveLength(1);
  });
});

describe('a row tried from a review', () => {
  test("is the first try of the player's own position, and a second time counts for nothing", async () => {
    const device = await deviceAfter(ONE_SLIP);
    // A second pass that counted would retire it.
    for (const wait of [/^This position comes back in 3 days/, /^This position comes back in [23] days/]) {
      const practice = practiceOn(device);
      const exercise = await practice.fromReview(playedOf(ONE_SLIP), 2);
      expect(shown(exercise)).toBe('YBG=1,1 GYG');
      expect(textOf((await answer(device.newWindow(), exercise, exercise.better)).outcome)).toMatch(wait);
      expect([await practiceOn(device).hasDue(), await dueOn(device)]).toEqual([false, []]);
    }
  });

  test.each([0, 2])('counts though a newer game went wrong there too, after %i earlier passes', async (passes) => {
    const device = await deviceAfter(ONE_SLIP);
    for (const day of [10, 14].slice(0, passes)) await answerOn(device, day, 'better');
    await play(device, 'WBY YBG GYG GYG WBY');
    const practice = practiceOn(device);
    const exercise = await practice.fromReview(playedOf(ONE_SLIP), 2);
    expect(textOf((await answer(device.newWindow(), exercise, exercise.better)).outcome)).toMatch(
      /^This position comes back in 3 days/,
    );
    expect(await dueOn(device)).not.toContain('YBG=1,1 GYG');
  });

  test("keeps nothing of a good row, or of someone else's game", async () => {
    const device = await deviceAfter(ONE_SLIP);
    const [practice, before] = [practiceOn(device), device.export()];
    for (const [codes, row] of [
      [ONE_SLIP, 1],
      ['RGB RRR RGB', 1],
    ]) {
      const exercise = await practice.fromReview(playedOf(codes), row);
      expect(await answer(device.newWindow(), exercise, exercise.better)).toMatchObject({ status: 'passed' });
    }
    expect(device.export()).toBe(before);
    await expect(practice.fromReview(playedOf(ONE_SLIP), 4)).rejects.toThrow('this game has 3 rows');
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
  expect(JSON.parse(here.export()).practice[0].tries).toHaveLength(3);
  expect(countedTries(here.newWindow().store.practice.read()[0])).toEqual([
    { on: '2027-01-10', passed: false },
    { on: '2027-01-11', passed: true },
  ]);
  clock.set('2027-01-14T12:00');
  expect(await dueOn(here)).toHaveLength(1);
  expect(await dueOn(here)).toEqual(await dueOn(there));
});
