import { fits } from '@codebreaker/engine';
import { draftToCount, payForObjection } from '../src/index.ts';
import { JOBS as solver } from '../src/jobs.ts';
import { describe, expect, test } from 'vitest';
import { challenge, classic, guess, miss, missOf, newDevice, RANDOM, secretOf, win } from './device.ts';

describe('a hint', () => {
  test('is free before the first guess, and after it rules out a record in every window', async () => {
    const device = newDevice();
    const session = device.newWindow().open(RANDOM);
    expect((await session.hint()).hint).toBeDefined();
    await miss(session);
    const other = device.newWindow().open(RANDOM);
    expect(other.state.game.hinted).toBe(false);
    await session.hint();
    expect((await win(other)).record).toBeUndefined();
    expect(device.history()).toMatchObject([{ game: { hinted: true, hintedRows: [1, 2] } }]);
  });

  test('stays readable in every window until the game ends, and none is told twice', async () => {
    const device = newDevice();
    const session = device.newWindow().open(challenge('GGGG'));
    await guess(session, [4, 4, 5, 5]);
    for (const ask of ['step', 'count', 'count']) await session.hint(ask);
    const reloaded = device.newWindow().open(challenge('GGGG'));
    await reloaded.hint();
    await session.recallHints();
    expect(session.hints.map(({ kind }) => kind)).toEqual(['ask', 'count', 'step']);
    await win(session);
    expect(device.adapter.list('hints/')).toEqual([]);
  });

  test('is stored as its question, and told in the words of whichever app recalls it', async () => {
    const device = newDevice();
    const session = device.newWindow().open(challenge('GGGG'));
    await guess(session, [4, 4, 5, 5]);
    await session.hint();
    await session.hint();
    const [stored] = device.adapter.list('hints/').map(device.adapter.read);
    expect(stored).not.toMatch(/\w \w/);
    const terminal = device.newWindow().open(challenge('GGGG'));
    await terminal.recallHints();
    expect(terminal.hints).toHaveLength(2);
    expect(terminal.hints.map(({ text }) => text)).toEqual(session.hints.map(({ text }) => text));
  });

  test('starts from the colors that the first release had crossed out', async () => {
    const device = newDevice();
    const session = device.newWindow().open(challenge('GGGG'));
    await guess(session, [4, 4, 5, 5]);
    const notes = { version: 1, draft: [null, null, null, null], held: [], crossedOut: [0] };
    device.adapter.write(`notes/${session.state.game.id}.json`, JSON.stringify(notes));
    expect((await session.hint()).hint).toMatchObject({
      kind: 'note',
      notes: expect.arrayContaining([{ slot: 3, color: 0 }]),
    });
  });

  test('is the same in every window, through drafts of the player and requests with nothing to add', async () => {
    const device = newDevice();
    const session = device.newWindow().open(challenge('NGOO'));
    for (const code of [
      [0, 1, 2, 3],
      [2, 2, 4, 5],
    ])
      await guess(session, code);
    for (const draft of [[4, 0, 5, 5], [4, 0, 5, 5], [4, 0, 5, 5], [0], [0], [], []])
      await session.hint('step', { draft });
    const other = device.newWindow().open(challenge('NGOO'));
    await other.recallHints();
    expect(session.hints.map(({ kind }) => kind).join(' ')).toBe('whole done misfit bet ask bet');
    expect(other.hints).toEqual(session.hints);
  });

  test('keeps a note in doubt through later hints and rows, until the coach finds it proved', async () => {
    const session = newDevice().newWindow().open(challenge('GGGG'));
    await guess(session, [4, 4, 5, 5]);
    session.keepNotes({ ...session.notebook.notes, grid: { out: [], crossed: [[1]], placed: [] } });
    for (const ask of ['step', 'step', 'count']) await session.hint(ask);
    await guess(session, [1, 1, 1, 1]);
    expect(session.doubted).toEqual([{ slot: 0, color: 1 }]);
    await session.hint();
    expect(session.doubted).toEqual([]);
  });

  test('costs nothing if it is withdrawn, or its position has passed, while the coach works', async () => {
    const device = newDevice();
    const session = await miss(device.newWindow().open(RANDOM));
    expect((await session.hint('step', { isWanted: () => false })).hint).toBeUndefined();
    const [late] = await Promise.all([session.hint(), miss(device.newWindow().open(RANDOM))]);
    expect([late.hint, session.state.game.hinted]).toEqual([undefined, false]);
  });
});

describe('the rows count along', () => {
  async function afterOneRow() {
    const session = newDevice().newWindow().open(challenge('GGGG'));
    await guess(session, [4, 4, 5, 5]);
    return session;
  }
  const [FITS, MISFITS] = [
    [1, null, null, null],
    [4, null, null, null],
  ];

  test('not in a plain game, but for the rest of it after a hint', async () => {
    const session = await afterOneRow();
    await payForObjection(session, MISFITS, false);
    expect([draftToCount(session, FITS, false), session.state.game.hinted]).toEqual([undefined, false]);
    await session.hint();
    await guess(session, [1, 1, 1, 1]);
    expect(draftToCount(session, MISFITS, false)).toBe(MISFITS);
    await payForObjection(session, MISFITS, false);
    expect(session.state.game.hintedRows).toEqual([2, 3]);
  });

  test('with warnings, which are free until a row objects', async () => {
    const session = await afterOneRow();
    await payForObjection(session, FITS, true);
    expect([draftToCount(session, FITS, true), session.state.game.hinted]).toEqual([FITS, false]);
    expect(draftToCount(session, MISFITS, true)).toBeUndefined();
    await payForObjection(session, MISFITS, true);
    expect(draftToCount(session, MISFITS, true)).toBe(MISFITS);
    expect(session.state.game).toMatchObject({ hinted: true, hintedRows: [2] });
  });
});

describe('a warning', () => {
  test('holds the guess back and counts as a hint', async () => {
    const referee = newDevice().newWindow();
    const session = await miss(referee.open(RANDOM));
    expect((await referee.guess(session, missOf(session), { warn: true })).warning.rows).toEqual([1]);
    expect(session.state.game).toMatchObject({ hinted: true, clues: { length: 1 } });
  });

  test("is never given for the coach's own advice, even where that cannot win", async () => {
    let cannotWin = 0;
    for (const code of ['ROGG', 'BYNO', 'OOOO', 'GRRY', 'NYBB', 'YGBN']) {
      const referee = newDevice().newWindow();
      const session = referee.open(challenge(code));
      while (session.state.game.status === 'playing') {
        const { clues } = session.state.game;
        const { best } = solver.advise(classic, clues);
        if (!clues.every((clue) => fits(best, clue))) cannotWin++;
        expect((await referee.guess(session, best, { warn: true })).warning).toBeUndefined();
      }
      expect(session.state.game.hinted).toBe(false);
    }
    expect(cannotWin).toBeGreaterThan(0);
  });

  test('that the coach cannot give does not stop the guess', async () => {
    const fault = new Error('No coach');
    const broken = { ...solver, advise: () => Promise.reject(fault) };
    const referee = newDevice().newWindow(broken);
    const session = await miss(referee.open(RANDOM));
    expect((await referee.guess(session, missOf(session), { warn: true })).coachFault).toBe(fault);
    expect(session.state.game).toMatchObject({ hinted: false, clues: { length: 2 } });
  });
});

describe('a review', () => {
  test('stores its loss once, from whichever window asks', async () => {
    const device = newDevice();
    const referee = device.newWindow();
    const session = referee.open(RANDOM);
    await win(session, 3);
    const guesses = session.state.game.clues.map(({ guess }) => guess);
    const { loss } = await referee.reviews.ofEnded(session.state.game);
    await referee.reviews.ofEnded(session.state.game);
    await device.newWindow().reviews.ofPlayed({ rules: classic, secret: secretOf(session), guesses });
    expect([device.history()[0].loss, [...device.adapter.entries('')].length]).toEqual([loss, 2]);
  });

  test('that was cut short is made later, the latest first', async () => {
    const device = newDevice();
    for (const guesses of [2, 3, 4]) await win(device.newWindow().start(RANDOM), guesses);
    const fillIn = () => device.newWindow().reviews.fillIn(device.history(), 2);
    const reviewed = () => device.history().map(({ loss }) => loss !== undefined);
    expect([await fillIn(), reviewed()]).toEqual([true, [false, true, true]]);
    expect([await fillIn(), reviewed(), await fillIn()]).toEqual([true, [true, true, true], false]);
  });

  test('is made of a game that a new one replaces, but a daily is left waiting', async () => {
    const device = newDevice();
    const referee = device.newWindow();
    for (const wish of [RANDOM, 'today']) {
      await miss(referee.open(wish));
      const { game, isReplaced } = referee.offer(RANDOM, false);
      expect(isReplaced).toBe(wish === RANDOM);
      if (isReplaced) await referee.abandon(game);
    }
    await expect
      .poll(() => device.history())
      .toMatchObject([{ game: { status: 'given-up' }, loss: expect.any(Number) }]);
    expect(referee.waiting()).toMatchObject([{ origin: 'daily' }]);
  });
});
