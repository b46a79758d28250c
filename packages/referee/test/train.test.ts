import { parseCode } from '@codebreaker/engine';
import { describe, expect, test } from 'vitest';
import { JOBS as solver } from '../src/jobs.ts';
import { ownLevelOf } from '../src/puzzles/level.ts';
import { challenge, classic, giveUp, guess, mini, newDevice, twoDevices, win } from './device.ts';

const FIT = 'fit-every-row';
const trainOn = (device, coach) => device.newWindow(coach).train();
const wait = ({ clock }, minutes) => clock.set(clock.now().getTime() + minutes * 60_000);
const pass = (session) => session.play({ guess: solver.showDrill(session.state).at(-1).draft });
/** A row that was played cannot be the code, and a guess of one color is no opening. */
const miss = (session) => session.play({ guess: session.state.clues[0]?.guess ?? [0, 0, 0, 0] });
const lessonOn = async (device, id = FIT) => (await trainOn(device)).lesson(id);
const openOn = async (device, id = FIT, place = undefined) => (await trainOn(device)).drills.open(id, place);
const solve = (session) =>
  session.play({ kind: 'answer', code: solver.listCandidates(session.state.rules, session.state.clues)[0] });

async function playReviewed(device, choice, guesses) {
  const window = device.newWindow();
  const session = window.start(choice);
  for (const code of guesses.split(' ')) await guess(session, parseCode(choice.rules, code));
  await window.reviews.ofEnded(session.state.game);
}

/** Does what Next says, well or badly, and returns the task. */
async function follow(device, isRight = true) {
  const window = device.newWindow();
  const train = await window.train();
  const { task } = await train.next();
  if (task.kind === 'lesson') {
    const session = await train.drills.open(task.lesson.id);
    await (isRight ? pass(session) : session.play({}));
  } else if (task.kind === 'puzzle') {
    const session = await window.puzzles.open({ kind: 'made', level: task.level, technique: task.lesson?.id });
    await (isRight ? solve(session) : giveUp(session));
  } else if (task.kind === 'practice') {
    const [exercise] = await window.practice.due();
    await window.practice.open(exercise).play({ guess: isRight ? exercise.better : undefined });
  } else await win(window.start({ origin: 'random', rules: task.rules }));
  wait(device, 0.75);
  return task;
}

async function followFor(device, count, isRight) {
  const names = [];
  while (names.length < count) {
    const { kind, lesson, level } = await follow(device, isRight);
    names.push(lesson?.id ?? (level ? `level ${level}` : kind));
  }
  return names;
}

describe('a drill on choosing', () => {
  test('grows a row at a time with each clean pass, and stays put after a miss', async () => {
    const device = newDevice();
    const sizes = [];
    for (const isRight of [true, false, true, true, true]) {
      const session = await openOn(device);
      sizes.push(session.state.clues.length);
      if (!isRight) await miss(session);
      expect((await lessonOn(device)).isLearned).toBe(false);
      await pass(session);
    }
    expect(sizes).toEqual([1, 2, 2, 3, 4]);
    expect((await lessonOn(device)).isLearned).toBe(true);
  });

  test('learns its lesson at once if it is the hardest, and the next lesson then starts at its own hardest', async () => {
    const device = newDevice();
    await pass(await openOn(device, FIT, 4));
    expect((await lessonOn(device)).isLearned).toBe(true);
    const hardest = await openOn(device, 'last-codes');
    expect(hardest.state.drill).toBe(4);
    await hardest.play({});
    expect(await lessonOn(device, 'last-codes')).toMatchObject({ isLearned: false, drill: 1 });
    await expect(openOn(device, FIT, 5)).rejects.toThrow('1 to 4');
  });

  test('is one drill in two windows, and is shown only once it is over', async () => {
    const device = newDevice();
    const [one, other] = await Promise.all([openOn(device), openOn(device)]);
    const { drills } = await trainOn(device);
    expect(await drills.walkthrough(one.state)).toBeUndefined();
    await one.play({});
    expect(await pass(other)).toMatchObject({ result: 'ended' });
    expect(await drills.walkthrough(other.state)).not.toHaveLength(0);
    expect((await lessonOn(device)).reached).toBe(0);
  });

  test('costs nothing when the coach cannot work', async () => {
    const device = newDevice();
    await openOn(device);
    const gone = () => Promise.reject(new Error('gone'));
    const session = await (await trainOn(device, { ...solver, judgeDrill: gone, showDrill: gone })).drills.open(FIT);
    for (const move of [() => miss(session), () => session.play({})]) await expect(move()).rejects.toThrow('gone');
    expect(session.state.moves).toEqual([]);
  });

  test('travels with an export, where an earlier miss on another device counts against it', async () => {
    const [one, other] = twoDevices();
    const first = await openOn(one, FIT, 4);
    expect(await other.import(one.export())).toMatchObject({ drills: 1 });
    await miss(await openOn(other, FIT, 4));
    await pass(first);
    const third = newDevice();
    await third.import(one.export());
    expect((await lessonOn(third)).isLearned).toBe(true);
    await third.import(other.export());
    expect((await lessonOn(third)).isLearned).toBe(false);
  });

  test('of a later release is kept, and passed over', async () => {
    const [one, other] = twoDevices();
    await pass(await openOn(one));
    await other.import(one.export().replace(FIT, 'third-guess'));
    expect((await (await trainOn(other)).next()).task).toMatchObject({ lesson: { id: FIT, drill: 1 } });
    expect(other.export()).toContain('third-guess');
  });
});

describe('Next', () => {
  test('brings a strong player to a hard puzzle within ten minutes, and then suggests a stop', async () => {
    const device = newDevice();
    const levels = [1, 2, 3, 4, 5].map((level) => `level ${level}`);
    expect(await followFor(device, 13, true)).toEqual([
      ...[FIT, FIT, FIT, FIT],
      ...levels,
      'game',
      ...['open-with-a-pair', 'vary-your-colors', 'last-codes'],
    ]);
    expect((await (await trainOn(device)).next()).stops).toBe(0);
    wait(device, 0.5);
    expect((await (await trainOn(device)).next()).stops).toBe(1);
    wait(device, 15);
    expect(await (await trainOn(device)).next()).toMatchObject({ stops: 0, isTraining: false });
  });

  test('moves a player on who misses everything, and teaches what their puzzle needed', async () => {
    const names = await followFor(newDevice(), 13, false);
    expect(names.slice(0, 7)).toEqual([...Array(6).fill(FIT), 'level 1']);
    expect(names[7]).toBe('nothing-there');
    expect(names.at(-1)).toBe('game');
  });

  test('after a missed puzzle, passes over the lessons of the levels that were solved', async () => {
    const window = newDevice().newWindow();
    await solve(await window.puzzles.open({ kind: 'made', level: 2 }));
    await giveUp(await window.puzzles.open({ kind: 'made', level: 3 }));
    expect((await (await window.train()).next()).task).toMatchObject({
      why: 'missed',
      lesson: { id: 'compare-slots' },
    });
  });

  test('offers a mistake of their own first, and then the lesson for their costliest habit', async () => {
    const device = newDevice();
    await playReviewed(device, challenge('GOYR'), 'GGGG GBRY GYRN GOYR');
    const train = await trainOn(device);
    expect(await train.next()).toMatchObject({ task: { kind: 'practice' }, isTraining: false });
    const { task } = await train.next(['practice']);
    expect(task).toMatchObject({ why: 'habit', habit: 'few-colors', lesson: { id: 'vary-your-colors' } });
    expect((await train.next(['practice', 'lesson', 'puzzle', 'game'])).task.kind).toBe('game');
  });

  test('brings a learned lesson back, once, when its habit costs again', async () => {
    const device = newDevice();
    const why = async () => (await (await trainOn(device)).next(['practice'])).task.why;
    await pass(await openOn(device, FIT, 4));
    await playReviewed(device, challenge('GOYR'), 'GBRY GBRY GBRY GOYR');
    wait(device, 20);
    expect(await why()).toBe('habit');
    await pass(await openOn(device));
    wait(device, 20);
    expect(await why()).toBe('course');
  });
});

test.each([
  ['1+ 2+ 3+', 4],
  ['1+ 2+ 3-', 2],
  ['1+ 2- 1+', 1],
  ['1+ 2- 1+ 1+', 2],
  ['1+ 2+ 5-', 3],
  ['1+ 2+ 1+', 3],
  ['4+', 5],
  ['5+ 5+', 5],
  ['1- 1-', 1],
])('after puzzles %s, the level is %i', (results, level) => {
  const puzzles = results.split(' ').map(([level, result]) => ({
    level: Number(level),
    status: 'solved',
    tries: [[]],
    hints: Number(result === '-'),
  }));
  expect(ownLevelOf(puzzles).level).toBe(level);
  expect(ownLevelOf(puzzles.map((puzzle) => ({ ...puzzle, drill: 'suppose' }))).level).toBe(1);
});

test('a drill on reading the rows learns its lesson at once on the hardest board', async () => {
  const device = newDevice();
  await solve(await device.newWindow().puzzles.open({ kind: 'made', technique: 'all-there', rules: classic }));
  expect(await lessonOn(device, 'all-there')).toMatchObject({ clean: 1, isLearned: true });
  expect((await device.newWindow().puzzles.open({ kind: 'made' })).state).toMatchObject({
    drill: 'count-one-row',
    rules: { key: 'classic' },
  });
});

test('a lesson whose board has no new drill goes on to its next board', async () => {
  const coach = { ...solver, generatePuzzle: (rules, order) => solver.generatePuzzle(rules, { ...order, seed: 1 }) };
  const { puzzles } = newDevice().newWindow(coach);
  const boards = [];
  for (let drill = 0; drill < 3; drill++) {
    const session = await puzzles.open({ kind: 'made', technique: 'all-there' });
    expect(session.isOver).toBe(false);
    boards.push(session.state.rules.key);
    await giveUp(session);
  }
  expect(boards).toEqual(['3x4', '3x5', 'classic']);
});

test('practice starts on the usual board, with the plainest blunder', async () => {
  const device = newDevice();
  await playReviewed(device, challenge('GOYR'), 'GBRY NNOO GRBN GOYB GOYY GOYR');
  await playReviewed(device, challenge('NNOY'), 'GGGG NNOY');
  await playReviewed(device, { origin: 'challenge', rules: mini, secret: parseCode(mini, 'RGB') }, 'WWY WWY RGB');
  const due = await device.newWindow().practice.due();
  expect(due.map(({ rules, habit }) => `${rules.key} ${habit}`)).toEqual([
    'classic missed-certain',
    'classic dropped-finds',
    'classic few-colors',
    'mini repeated-row',
  ]);
});
