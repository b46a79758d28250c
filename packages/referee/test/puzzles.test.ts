import { parseBoard, parseCode, parsePuzzleId } from '@codebreaker/engine';
import { textOf } from '@codebreaker/messages';
import { readingCourse } from '@codebreaker/solver/coach/course/courses';
import { JOBS as solver } from '../src/jobs.ts';
import { describe, expect, test } from 'vitest';
import { pathOf, sharePuzzle } from '../src/index.ts';
import { isClean } from '../src/puzzles/puzzle-state.ts';
import { classic, giveUp, newClock, newDevice } from './device.ts';

const ID = 'PUZPJKSGXS4Z4FPH3AH';
const ROWS = { kind: 'rows', ...parsePuzzleId(ID) };
const [RIGHT, WRONG] = ['OOGY', 'OOYG'].map((code) => parseCode(classic, code));
const [MONDAY, DAILY] = ['2026-12-21', { kind: 'daily', date: '2026-12-21' }];
const PATH = { kind: 'made' };

function windowOn(device, coach) {
  const window = device.newWindow(coach);
  return { ...window, ...window.puzzles, path: () => pathOf(window.puzzles.all()) };
}
const open = (device, wish = ROWS) => windowOn(device).open(wish);
const answerOf = ({ state: puzzle }) => solver.listCandidates(puzzle.rules, puzzle.clues)[0];
const answer = (session, code) => session.play({ kind: 'answer', code });
const solve = async (session) => (await answer(session, answerOf(session)), session);
const counted = (device) =>
  windowOn(device)
    .path()
    .levels.reduce((sum, { clean }) => sum + clean, 0);
const outOfSlotOne = (session, color) => ({
  ...session.notebook.notes,
  grid: { out: [], crossed: [[color]], placed: [] },
});
const broken = (...jobs) => ({
  ...solver,
  ...Object.fromEntries(jobs.map((job) => [job, () => Promise.reject(new Error('gone'))])),
});

describe('a puzzle', () => {
  test('shows a wrong answer the row that it breaks, and counts the same answer once', async () => {
    const session = await open(newDevice());
    await answer(session, WRONG);
    const objection = await windowOn(newDevice()).objectionTo(session.state, WRONG);
    expect(solver.findContradiction(classic, ROWS.clues, WRONG).rows).toEqual(expect.arrayContaining(objection.rows));
    await answer(session, WRONG);
    await answer(session, RIGHT);
    expect(session.state).toMatchObject({ status: 'solved', tries: [WRONG, RIGHT] });
  });

  test('gives its proof only once it is over', async () => {
    const session = await open(newDevice());
    expect(await windowOn(newDevice()).proof(session.state)).toBeUndefined();
    await giveUp(session);
    expect((await windowOn(newDevice()).proof(session.state)).codes).toEqual([RIGHT]);
  });

  test('has its notes, tries and hints after a reload, and a hint doubts a wrong note', async () => {
    const device = newDevice();
    const first = await open(device);
    first.keepNotes(outOfSlotOne(first, RIGHT[0]));
    await answer(first, WRONG);
    expect((await first.hint()).hint).toMatchObject({ kind: 'note', notes: [{ slot: 0, color: RIGHT[0] }] });
    const again = await open(device);
    await again.recallHints();
    expect([again.notebook.notes, again.hints, again.state]).toEqual([first.notebook.notes, first.hints, first.state]);
    expect(windowOn(device).waiting()).toMatchObject([{ id: ID }]);
  });

  test('undoes its own notes, and never those of another window', async () => {
    const device = newDevice();
    const [one, other] = [await open(device), await open(device)];
    for (const color of [0, 1]) one.keepNotes(outOfSlotOne(one, color));
    one.notebook.undo();
    other.catchUp();
    expect(other.notebook.ruledOut).toEqual([[0], [], [], []]);
    other.keepNotes(outOfSlotOne(other, 2));
    one.notebook.undo();
    expect(one.notebook.ruledOut).toEqual([[2], [], [], []]);
  });

  test('goes on without its coach, which then costs nothing', async () => {
    const device = newDevice();
    await open(device);
    const window = windowOn(device, broken('giveHint', 'explain', 'findContradiction', 'gradePuzzle'));
    const session = await window.open(ROWS);
    await expect(session.hint()).rejects.toThrow('gone');
    await expect(giveUp(session)).rejects.toThrow('gone');
    expect(session.state).toMatchObject({ status: 'new', hints: 0 });
    expect(textOf((await window.objectionTo(session.state, WRONG)).text)).toMatch(
      /Row 2 has 1 black key peg, but your pegs would give it 1 white key peg/,
    );
  });

  test('says each move that was not saved, and still remembers it', async () => {
    const window = windowOn(newDevice());
    window.faults.refuses = () => true;
    const session = await window.open(ROWS);
    expect(window.reports).toEqual([]);
    await answer(session, WRONG);
    await answer(session, RIGHT);
    expect(window.reports.map(({ unsaved }) => unsaved)).toEqual(['progress', 'progress']);
    expect(session.state.tries).toEqual([WRONG, RIGHT]);
  });

  test('sets no record, stays out of the history, and leaves no notes behind', async () => {
    const device = newDevice();
    const session = await open(device);
    session.keepNotes(outOfSlotOne(session, 0));
    await session.hint();
    await solve(session);
    expect([device.history(), ...['highscore', 'notes/', 'hints/'].map(device.adapter.list)]).toEqual([[], [], [], []]);
  });

  test('is shared with its level, tries and hints, and none of its pegs', async () => {
    const session = await open(newDevice());
    await session.hint();
    await answer(session, WRONG);
    await answer(session, RIGHT);
    expect(textOf(sharePuzzle(session.state, 'LINK'))).toBe(
      `Codebreaker level ${solver.gradePuzzle(classic, ROWS.clues).level} puzzle on classic: Solved in 2 tries, with 1 hint.\nLINK`,
    );
  });
});

describe('what was seen earns nothing', () => {
  const HELPS = {
    'a hint': async (device) => (await open(device)).hint(),
    'a wrong answer': async (device) => answer(await open(device), WRONG),
    'giving up': async (device) => giveUp(await open(device)),
    'the solver': (device) => windowOn(device).markSeen(ROWS),
  };

  describe.each(Object.entries(HELPS))('through %s', (_, help) => {
    test('in another window', async () => {
      const device = newDevice();
      const session = await open(device);
      await help(device);
      await solve(session);
      expect(counted(device)).toBe(0);
    });

    test('on another device, even if the import comes after the solving', async () => {
      const clock = newClock();
      const [here, there] = [newDevice({ clock }), newDevice({ clock })];
      await help(there);
      await solve(await open(here));
      expect(counted(here)).toBe(1);
      expect(await here.import(there.export())).toMatchObject({ puzzles: 1 });
      expect(counted(here)).toBe(0);
    });

    test('on a device whose clock is ahead', async () => {
      const [here, there] = [newDevice(), newDevice({ clock: newClock('2030-01-01T12:00') })];
      await help(there);
      await here.import(there.export());
      await solve(await open(here));
      expect(counted(here)).toBe(0);
    });

    test('but what came after the solving takes nothing away', async () => {
      const clock = newClock();
      const [here, there] = [newDevice({ clock }), newDevice({ clock })];
      await solve(await open(here));
      await help(there);
      await here.import(there.export());
      expect(counted(here)).toBe(1);
    });
  });

  test('in a second attempt, which leaves the first as it was', async () => {
    const device = newDevice();
    const session = await open(device);
    await giveUp(session);
    const before = device.export();
    const again = await solve(windowOn(device).again(session.state));
    expect([again.state.status, isClean(again.state), again.state.firstAttempt.status]).toEqual([
      'solved',
      false,
      'given-up',
    ]);
    expect(device.export()).toBe(before);
  });
});

describe('the path', () => {
  test('drills a lesson until three are solved cleanly, on growing boards, and then moves on', async () => {
    const device = newDevice();
    const [first, second] = readingCourse();
    const helped = await open(device, PATH);
    expect((await open(device, PATH)).state.id).toBe(helped.state.id);
    await helped.hint();
    await solve(helped);
    for (const { board } of first.drills) {
      const { state: puzzle } = await solve(await open(device, PATH));
      expect([puzzle.drill, puzzle.rules.key]).toEqual([first.id, board]);
    }
    expect(windowOn(device).path()).toMatchObject({
      next: { id: second.id },
      levels: { 0: { clean: 3, finished: 4 } },
    });
  });

  test('goes on from a lesson that its player jumped to', async () => {
    const device = newDevice();
    await solve(await open(device, { kind: 'made', technique: 'Only one peg left' }));
    expect(windowOn(device).path().next).toMatchObject({ id: 'only-peg-left', drill: 2 });
  });
});

describe('the daily puzzle', () => {
  test('is easiest on Monday and hardest on Saturday', () => {
    const window = windowOn(newDevice());
    expect([21, 22, 23, 24, 25, 26, 27].map((day) => window.dailyState(`2026-12-${day}`).level)).toEqual([
      1, 2, 3, 3, 4, 5, 3,
    ]);
  });

  test('is the same for everyone, and not to be had early', async () => {
    const [one, other] = [await open(newDevice(), DAILY), await open(newDevice({ seed: 2 }), DAILY)];
    expect(one.state).toEqual(other.state);
    await expect(open(newDevice(), { kind: 'daily', date: '2026-12-28' })).rejects.toThrow('has not begun');
  });

  test('stays as it was played or shared, under a later generator', async () => {
    const later = { ...solver, generatePuzzle: () => solver.gradePuzzle(classic, ROWS.clues) };
    const [device, friend] = [newDevice(), newDevice()];
    const { state: puzzle } = await solve(await open(device, DAILY));
    expect((await windowOn(device, later).open(DAILY)).state).toEqual(puzzle);

    const link = { kind: 'rows', ...parsePuzzleId(puzzle.id), date: MONDAY };
    expect((await windowOn(newDevice(), later).open(link)).state).toMatchObject({
      id: puzzle.id,
      clues: puzzle.clues,
    });

    expect((await windowOn(friend, later).open(DAILY)).state.id).toBe(ID);
    await friend.import(device.export());
    expect((await windowOn(friend, later).open(DAILY)).state).toEqual(puzzle);
    expect(windowOn(friend).solvedDates()).toEqual(new Set([MONDAY]));
  });

  test('has its date when its rows are pasted on the day, in any order', async () => {
    const { rules, clues } = (await open(newDevice(), { kind: 'daily' })).state;
    const device = newDevice();
    await solve(await open(device, { kind: 'rows', rules, clues: clues.toReversed() }));
    expect(windowOn(device).solvedDates()).toEqual(new Set(['2026-12-25']));
  });

  test("is solved through a friend's link, but not through one that only claims its date", async () => {
    const device = newDevice();
    await solve(await open(device, { ...ROWS, date: MONDAY }));
    expect(windowOn(device).solvedDates().size).toBe(0);
    const { id } = (await open(newDevice(), DAILY)).state;
    await solve(await open(device, { kind: 'rows', ...parsePuzzleId(id), date: MONDAY }));
    expect(windowOn(device).solvedDates()).toEqual(new Set([MONDAY]));
  });
});

describe.each([
  ['in another order', { ...ROWS, clues: ROWS.clues.toReversed() }],
  ['with a guess limit', { ...ROWS, rules: parseBoard('classic', { limit: 8 }) }],
])('the same rows %s', (_, twin) => {
  test.each([
    ['only opened', () => {}, 1],
    ['solved', solve, 1],
    ['given up', (session) => giveUp(session), 0],
    ['hinted', (session) => session.hint(), 0],
    ['missed', (session) => answer(session, WRONG), 0],
  ])('are the puzzle that was %s, whichever is opened first', async (_, act, count) => {
    for (const [one, other] of [
      [ROWS, twin],
      [twin, ROWS],
    ]) {
      const device = newDevice();
      const waiting = await open(device, other);
      await act(await open(device, one));
      await solve(waiting);
      expect([counted(device), windowOn(device).all().length, waiting.state.clues]).toEqual([count, 1, other.clues]);
    }
  });
});
