import { fits } from '@codebreaker/engine';
import * as solver from '@codebreaker/solver/parts';
import { describe, expect, test } from 'vitest';
import { challenge, classic, miss, missOf, newDevice, RANDOM, secretOf, win } from './device.ts';

describe('a hint', () => {
  test('is free before the first guess, and after it rules out a record in every window', async () => {
    const device = newDevice();
    const session = device.newWindow().open(RANDOM);
    expect((await session.hint()).hint).toBeDefined();
    await miss(session);
    const other = device.newWindow().open(RANDOM);
    expect(other.game.hinted).toBe(false);
    await session.hint();
    expect((await win(other)).record).toBeUndefined();
    expect(device.history()).toMatchObject([{ game: { hinted: true, hintedRows: [1, 2] } }]);
  });

  test('stays readable in every window until the game ends, and none is told twice', async () => {
    const device = newDevice();
    const session = device.newWindow().open(challenge('GGGG'));
    await session.guess([4, 4, 5, 5]);
    for (const ask of ['step', 'count', 'count']) await session.hint(ask);
    const reloaded = device.newWindow().open(challenge('GGGG'));
    await reloaded.hint();
    session.catchUp();
    expect(session.hints.map(({ kind }) => kind)).toEqual(['look', 'count', 'step']);
    await win(session);
    expect(device.adapter.list('hints/')).toEqual([]);
  });

  test('starts from the colors that the release had crossed out', async () => {
    const session = newDevice().newWindow().open(challenge('GGGG'));
    await session.guess([4, 4, 5, 5]);
    session.keepNotes({ draft: [null, null, null, null], held: [], crossedOut: [0] });
    expect((await session.hint()).hint).toMatchObject({
      kind: 'note',
      notes: expect.arrayContaining([{ slot: 3, color: 0 }]),
    });
  });

  test('costs nothing if it is withdrawn, or its position has passed, while the coach works', async () => {
    const device = newDevice();
    const session = await miss(device.newWindow().open(RANDOM));
    expect((await session.hint('step', { isWanted: () => false })).hint).toBeUndefined();
    const [late] = await Promise.all([session.hint(), miss(device.newWindow().open(RANDOM))]);
    expect([late.hint, session.game.hinted]).toEqual([undefined, false]);
  });
});

describe('a warning', () => {
  test('holds the guess back and counts as a hint', async () => {
    const session = await miss(newDevice().newWindow().open(RANDOM));
    expect((await session.guess(missOf(session), { warn: true })).warning.rows).toEqual([1]);
    expect(session.game).toMatchObject({ hinted: true, clues: { length: 1 } });
  });

  test("is never given for the coach's own advice, even where that cannot win", async () => {
    let cannotWin = 0;
    for (const code of ['ROGG', 'BYNO', 'OOOO', 'GRRY', 'NYBB', 'YGBN']) {
      const session = newDevice().newWindow().open(challenge(code));
      while (session.game.status === 'playing') {
        const { clues } = session.game;
        const { best } = solver.advise(classic, clues);
        if (!clues.every((clue) => fits(best, clue))) cannotWin++;
        expect((await session.guess(best, { warn: true })).warning).toBeUndefined();
      }
      expect(session.game.hinted).toBe(false);
    }
    expect(cannotWin).toBeGreaterThan(0);
  });

  test('that the coach cannot give does not stop the guess', async () => {
    const fault = new Error('No coach');
    const broken = { ...solver, advise: () => Promise.reject(fault) };
    const session = await miss(newDevice().newWindow(broken).open(RANDOM));
    expect((await session.guess(missOf(session), { warn: true })).coachFault).toBe(fault);
    expect(session.game).toMatchObject({ hinted: false, clues: { length: 2 } });
  });
});

describe('a review', () => {
  test('stores its loss once, from whichever window asks', async () => {
    const device = newDevice();
    const referee = device.newWindow();
    const session = referee.open(RANDOM);
    await win(session, 3);
    const guesses = session.game.clues.map(({ guess }) => guess);
    const { loss } = await referee.review(session.game);
    await referee.review(session.game);
    await device.newWindow().reviewPlayed({ rules: classic, secret: secretOf(session), guesses });
    expect([device.history()[0].loss, device.adapter.entries('').length]).toEqual([loss, 2]);
  });

  test('is made of a game that a new one replaces, but a daily is left waiting', async () => {
    const device = newDevice();
    const referee = device.newWindow();
    for (const wish of [RANDOM, 'today']) {
      const { game } = await miss(referee.open(wish));
      expect(referee.wouldForfeit(game)).toBe(wish === RANDOM);
      expect(Boolean((await referee.next(game, classic)).forfeited)).toBe(wish === RANDOM);
    }
    await expect.poll(device.history).toMatchObject([{ game: { status: 'given-up' }, loss: expect.any(Number) }]);
    expect(referee.waiting()).toMatchObject([{ origin: 'daily' }]);
  });
});
