import { describe, expect, test } from 'vitest';
import { CTRL_C, newPlayer, seeded } from './terminal.ts';

const MATCH = 'match --players Ada,Grace';

describe('a match', () => {
  test('is piped in, scored after each game, and kept out of the statistics', async () => {
    const player = newPlayer();
    const { status, out } = await player.type(MATCH, ['RGB', 'RRR', 'RGG', 'RGB', 'YYY', 'BBB', 'quit']);
    expect(status).toBe(0);
    expect(out.match(/^Ada \d+, Grace \d+$/gm)).toEqual(['Ada 3, Grace 0', 'Ada 3, Grace 11']);
    expect(out).toMatch(
      /Grace wins the match\.\n.*\nAda: .*\nGrace: choices cost 0\.63 guesses, and luck saved 1\.24 /,
    );
    expect([await player.json('history'), player.read('highscore.txt')]).toEqual([[], undefined]);
  });

  test('never shows a code, or a slip in one, in a dumb terminal', async () => {
    const up = '\u001b[A';
    const { out, err } = await newPlayer().type(MATCH, ['YWGX', 'YWG', up, 'RRR', CTRL_C], { tty: true });
    expect(err).toContain('That is not a code on this board.');
    expect(out).toContain('Grace, guess 2 of 10');
    expect(out + err).not.toMatch(/YWG|Y W G/);
  });

  test.each([
    [['Ada computer'], /Ada makes the code, and Computer/i],
    [['Ada', 'Grace'], /Ada makes the code, and Grace breaks/],
    [['Ada Lovelace computer:expert'], /Ada Lovelace makes the code/],
    [['Ada,', 'Grace Hopper'], /and Grace Hopper breaks/],
  ])('takes its players as %j, as a shell may hand them over', async (names, expected) => {
    expect((await newPlayer().type(['match', '--players', ...names])).out).toMatch(expected);
  });

  test('refuses three words without a comma, which could part in two places', async () => {
    const { status, err } = await newPlayer().type(['match', '--players', 'Ada Grace Hopper']);
    expect([status, err]).toEqual([2, expect.stringContaining('with a comma between')]);
  });

  test('is resumed only for the players that are named', async () => {
    const player = newPlayer();
    await player.type(MATCH, ['RGB', 'RGB', CTRL_C]);
    const others = await player.type('match --resume --players Bo,Cy', ['RGB', 'RRR', CTRL_C]);
    expect(others.out).toMatch(/no unfinished match like that\. Here is a new one[^]*Bo makes the code/);
    expect((await player.type(`${MATCH} --resume`)).out).toContain('So far: Ada 1, Grace 0');
    expect((await player.type('match --resume')).out).toContain('Cy, guess 2');
  });

  test.each([[CTRL_C], ['quit']])('survives %s, and is offered when another is asked for', async (leaving) => {
    const player = newPlayer();
    const first = await player.type(MATCH, ['RGB', 'RGB', leaving]);
    expect(first.out).toContain('codebreaker match --resume');
    expect((await player.type('match --resume', ['YYY', 'RRR'])).out).toContain('So far: Ada 1, Grace 0');
    const { out } = await player.type('match --players Bo,Cy', ['y', 'YYY', 'y', 'quit'], { tty: true });
    expect(out).toMatch(/Ada 1, Grace 2[^]*A rematch\?[^]*Game 1 of 2: Ada makes/);
  });

  test('against the computer has a reason for each of its guesses', async () => {
    const { secret } = seeded(5);
    const { out } = await newPlayer().type('match --players Computer:expert,Ada --seed 5', [secret, 'BRR']);
    expect(out.match(/^Row \d: \w{3} /gm)).toHaveLength(4);
    expect(out).toContain('Computer 1, Ada 4');
  });

  test.each([
    ['match', 2, 'say who plays'],
    ['match --resume', 1, 'no unfinished match'],
    ['match --players Ada', 2, 'two names'],
    ['match --players Ada,ada', 2, 'Both players'],
    ['match --players Ada,computer:hard', 2, 'beginner, steady or expert'],
    [`${MATCH} --games 3`, 2, 'even number'],
  ])('%s is refused', async (command, status, cause) => {
    expect(await newPlayer().type(command)).toEqual({ status, out: '', err: expect.stringContaining(cause) });
  });
});

describe('the dodger', () => {
  test('is introduced, resumed and reviewed, with statistics of its own', async () => {
    const player = newPlayer();
    const first = await player.type('play --dodge --board classic', ['2', 'GGBR', CTRL_C]);
    expect(first.out).toMatch(/under five[^]*Guess 1:[^]*play --resume --dodge/);
    const { out } = await player.type('play --resume', ['2', 'RRYY', 'quit']);
    expect(out).toContain('A code that fits every row: B B N B');
    const review = await player.type('review');
    expect(review.out).toMatch(
      /Perfect play +5 guesses\nYour choices +\+\d guess.*\nThis game +2 guesses\nStill to go/,
    );
    expect(out.replace('luck never helps', '') + review.out).not.toContain('luck');

    expect([await player.json('stats'), await player.json('history')]).toMatchObject([{ played: 0 }, []]);
    expect(await player.json('stats --dodge')).toMatchObject({ played: 1, boards: { classic: { won: 0 } } });
    expect(await player.json('history --dodge')).toMatchObject([{ status: 'given-up', guesses: 2 }]);
    expect((await player.type('share')).out).toMatch(
      /^Codebreaker classic dodger: [^]* play --dodge --board classic\n$/,
    );
    expect((await player.type('stats')).out).toContain('codebreaker stats --dodge');
  });

  test('has no row to try again, as its code does not stay put', async () => {
    const player = newPlayer();
    const { out } = await player.type('play --dodge --board classic', ['2', 'GGGG', 'GGGG', 'quit']);
    const review = await player.type('review --row 2');
    expect(review.out).toContain('Blunder');
    expect(out + review.out).not.toContain('--try');
    expect(await player.type('review --try 2')).toMatchObject({ status: 2, err: expect.stringContaining('dodger') });
  });

  test('cannot be given a code', async () => {
    expect(await newPlayer().type('play --dodge --secret RGB')).toMatchObject({ status: 2 });
  });
});
