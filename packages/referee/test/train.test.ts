import { readFileSync } from 'node:fs';
import { fits, parseCode } from '@codebreaker/engine';
import { textOf } from '@codebreaker/messages';
import { describe, expect, test, vi } from 'vitest';
import { describeTask, playedIn } from '../src/index.ts';
import { JOBS as solver } from '../src/jobs.ts';
import { ownLevelOf } from '../src/puzzles/level.ts';
import { challenge, classic, giveUp, guess, mini, newDevice, twoDevices, win } from './device.ts';

const FIT = 'fit-every-row';
const trainOn = (device, coach) => device.newWindow(coach).train();
const wait = ({ clock }, minutes) => clock.set(clock.now().getTime() + minutes * 60_000);
const answer = (session, code) => session.play({ kind: 'guess', code });
const show = (session) => session.play({ kind: 'show' });
const pass = (session) =>
  answer(session, solver.showDrill({ ...session.state, drill: session.state.place }).at(-1).draft);
/** A row that was played cannot be the code, and a guess of one color is no opening. */
const miss = (session) => answer(session, session.state.clues[0]?.guess ?? [0, 0, 0, 0]);
const lessonOn = async (device, id = FIT) => (await trainOn(device)).lesson(id);

async function openOn(device, id = FIT, place = undefined, coach = undefined) {
  const { exercises, lesson } = await trainOn(device, coach);
  return exercises.open(await exercises.drill(lesson(id), { place }));
}

const solve = (session) =>
  session.play({ kind: 'answer', code: solver.listCandidates(session.state.rules, session.state.clues)[0] });

const nextOn = async (device, ...skipped) => (await (await trainOn(device)).next(skipped)).task;

async function learnToFit(device) {
  await pass(await openOn(device, FIT, 4));
  wait(device, 20);
  return device;
}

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
    const session = await openOn(device, task.lesson.id);
    await (isRight ? pass(session) : show(session));
  } else if (task.kind === 'puzzle') {
    const session = await window.puzzles.open({ kind: 'made', level: task.level, technique: task.lesson?.id });
    await (isRight ? solve(session) : giveUp(session));
  } else if (task.kind === 'practice') {
    const [exercise] = await window.practice.due();
    const session = train.exercises.open(exercise);
    await (isRight ? answer(session, exercise.better) : show(session));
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
    expect(hardest.state.place).toBe(4);
    await show(hardest);
    expect(await lessonOn(device, 'last-codes')).toMatchObject({ isLearned: false, drill: 1 });
    await expect(openOn(device, FIT, 5)).rejects.toThrow('1 to 4');
  });

  test('is one drill in two windows', async () => {
    const device = newDevice();
    const [one, other] = await Promise.all([openOn(device), openOn(device)]);
    await show(one);
    expect(await pass(other)).toMatchObject({ result: 'ended' });
    expect([one.state.remarks.length > 0, other.state.status]).toEqual([true, 'shown']);
    expect((await lessonOn(device)).reached).toBe(0);
  });

  test('has the coach judge a guess once, and keeps what was said', async () => {
    const coach = { ...solver, judgeDrill: vi.fn(solver.judgeDrill) };
    const session = await openOn(newDevice(), FIT, 2, coach);
    await miss(session);
    session.catchUp();
    expect(session.state).toMatchObject({ status: 'open', remarks: [{ passes: false, rows: [expect.any(Number)] }] });
    expect(coach.judgeDrill).toHaveBeenCalledTimes(1);
  });

  test('has a hint that places nothing, and costs nothing', async () => {
    const device = newDevice();
    const session = await openOn(device, FIT, 4);
    await session.play({ kind: 'hint' });
    expect(session.state).toMatchObject({ isHinted: true, tries: [], remarks: [{ title: { key: 'common.hint' } }] });
    await pass(session);
    expect((await lessonOn(device)).isLearned).toBe(true);
  });

  test('costs nothing when the coach cannot work', async () => {
    const device = newDevice();
    await openOn(device);
    const gone = () => Promise.reject(new Error('gone'));
    const session = await openOn(device, FIT, undefined, { ...solver, judgeDrill: gone, showDrill: gone });
    for (const move of [() => miss(session), () => show(session)]) await expect(move()).rejects.toThrow('gone');
    expect(session.state.saved.moves).toEqual([]);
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

test('every screen of the first lesson asks for a peg or two, which can be got right or wrong, and stores nothing', async () => {
  const device = newDevice();
  const before = device.export();
  const { exercises, lesson } = await trainOn(device);
  const questions = exercises.questions(lesson(FIT));
  expect(questions).toHaveLength(5);
  for (const question of questions) {
    const session = exercises.open(question);
    expect(session.notebook.notes.draft).toEqual(question.draft);
    expect(textOf(exercises.briefing(session).task)).toMatch(/\?$/);
    const fillings = solver
      .listCandidates(classic, [])
      .filter((code) => code.every((peg, slot) => (question.draft[slot] ?? peg) === peg));
    await answer(
      session,
      fillings.find((code) => !question.clues.every((clue) => fits(code, clue))),
    );
    expect(session.isOver).toBe(false);
    const shown = exercises.open(question);
    await show(shown);
    expect(fillings).toContainEqual(shown.state.remarks[0].draft);
    await answer(session, shown.state.remarks[0].draft);
    expect(session.state.status).toBe('passed');
  }
  expect(device.export()).toBe(before);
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

  test('gives a player who misses everything a break from the first lesson, and comes back to it', async () => {
    expect(await followFor(newDevice(), 8, false)).toEqual([...Array(6).fill(FIT), 'level 1', FIT]);
  });

  test('puts the first lesson before a mistake, a puzzle and a costlier habit, until it is learned', async () => {
    const device = newDevice();
    await playReviewed(device, challenge('GOYR'), 'GGGG GBRY GYRN GOYR');
    await giveUp(await device.newWindow().puzzles.open({ kind: 'made', level: 1 }));
    expect(await nextOn(device)).toMatchObject({ lesson: { id: FIT, isNew: true } });
    expect(await nextOn(device, 'lesson')).toMatchObject({ why: 'missed' });
    await learnToFit(device);
    expect(await nextOn(device)).toMatchObject({ kind: 'practice' });
    expect(await nextOn(device, 'practice')).toMatchObject({ habit: 'few-colors', lesson: { id: 'vary-your-colors' } });
    expect((await nextOn(device, 'practice', 'lesson', 'puzzle', 'game')).kind).toBe('game');
  });

  test('sets the lesson that a habit calls for only after the one that it builds on', async () => {
    const device = await learnToFit(newDevice());
    await playReviewed(device, challenge('GNOY'), 'GGBR RBGG GNOY');
    expect(device.history()[0].habits).toEqual(['early-shuffle']);
    expect(await nextOn(device, 'practice')).toMatchObject({ why: 'course', lesson: { id: 'open-with-a-pair' } });
    await pass(await openOn(device, 'open-with-a-pair', 2));
    expect(await nextOn(device, 'practice')).toMatchObject({ why: 'habit', lesson: { id: 'second-guess' } });
  });

  test('does not say that a row is due once it has been tried from its review', async () => {
    const device = await learnToFit(newDevice());
    await playReviewed(device, challenge('GOYR'), 'GGGG GOYR');
    const { practice } = device.newWindow();
    const exercise = await practice.fromReview(playedIn(device.history()[0].game), 1);
    await answer((await trainOn(device)).exercises.open(exercise), exercise.better);
    expect((await nextOn(device)).kind).not.toBe('practice');
  });

  test('after a missed puzzle, names only a technique that the puzzle needed', async () => {
    const reasons = new Set();
    for (let seed = 1; seed <= 8; seed++) {
      const device = await learnToFit(newDevice());
      const session = await device.newWindow().puzzles.open({ kind: 'made', level: 1, seed });
      await giveUp(session);
      const task = await nextOn(device);
      expect(task.lesson.id).toBe('nothing-there');
      expect(session.state.techniques).toContain(task.needed.id);
      reasons.add(textOf(describeTask(task).why));
    }
    expect(reasons).toContain('Your last puzzle needed "None in place", which builds on this lesson.');
  });

  test('after a missed puzzle, passes over the lessons of the levels that were solved', async () => {
    const device = await learnToFit(newDevice());
    await solve(await device.newWindow().puzzles.open({ kind: 'made', level: 2 }));
    await giveUp(await device.newWindow().puzzles.open({ kind: 'made', level: 3 }));
    expect(await nextOn(device)).toMatchObject({ why: 'missed', lesson: { id: 'compare-slots' } });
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

test('what was learned with 1758991 stays learned, and each lesson goes on at the same drill', async () => {
  const read = (name) => readFileSync(new URL(`frozen/1758991-lessons/${name}.json`, import.meta.url), 'utf8');
  const device = newDevice();
  await device.import(read('export'));
  const train = await trainOn(device);
  for (const [id, progress] of Object.entries(JSON.parse(read('progress'))))
    expect(train.lesson(id)).toMatchObject({ id, ...progress });
});
