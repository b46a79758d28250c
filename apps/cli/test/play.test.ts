import { stripVTControlCharacters } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CTRL_C, newPlayer, seeded } from './terminal.ts';

const MENU = '1. See Rules\n2. Play Game\n3. See Highest Score\n4. Quit\n';
const { secret, miss } = seeded(1);
const winIn = (rounds, seed = 1) => ['2', ...Array(rounds - 1).fill(seeded(seed).miss), seeded(seed).secret];

describe('the menu', () => {
  test('is the default, returns after each choice, and explains a wrong one', async () => {
    const { status, out, err } = await newPlayer().type([], ['1', '3', '9', '2', 'quit', '2', 'quit', '4']);
    expect([status, out.split(MENU).length - 1, out.match(/The code was/g).length]).toEqual([0, 5, 2]);
    expect(out).toContain('Fewer rounds are better, and a tie keeps the record.');
    expect(out).toContain('No record on mini yet');
    expect(err).toBe('Type 1 for the rules, 2 to play, 3 for the highest score or 4 to quit.\n');
  });

  test.each([[[]], [[CTRL_C]], [['2']], [['2', CTRL_C]]])('ends cleanly after %o', async (lines) => {
    expect(await newPlayer().type('play', lines)).toMatchObject({
      status: 0,
      err: '',
      out: expect.stringMatching(/Goodbye\.\n$/),
    });
  });
});

describe('a game', () => {
  test('shows the whole board after each guess, and wrong entries cost no round', async () => {
    const { out, err } = await newPlayer().type('play --secret RGB', [
      '2',
      'R R R',
      'RX',
      '',
      'help',
      'red blue yellow',
      '152',
    ]);
    expect(out).toContain('    Colors  Pins\n 1  R R R   R O O\n 2  R B Y   R W O\n 3  R G B   R R R\n');
    expect(out).toContain('You won in 3 guesses');
    expect(out).toContain('- quit: give up');
    expect(err.match(/Type 3 of R \(red\)/g)).toHaveLength(2);
  });

  test('is lost after ten misses, reveals the code and writes no record', async () => {
    const player = newPlayer();
    const { out } = await player.type('play --seed 1', ['2', ...Array(10).fill(miss)]);
    expect(out).toContain(`you lost.\nThe code was ${[...secret].join(' ')}\nNo record`);
    expect(player.read('highscore.txt')).toBeUndefined();
  });

  test('ends with one sentence, no figure, and a command that prints the rest', async () => {
    const player = newPlayer();
    const { out } = await player.type('play --board classic --secret ROGG', [
      '2',
      'NRGO',
      'NBRG',
      'NYOR',
      'RGRO',
      'ROGG',
    ]);
    expect(out).toContain('\n\nRow 4 could not tell the last few codes apart.\n\n');
    expect(out).not.toMatch(/\d\.\d|G ?O ?R ?O/);
    expect(await player.type(/Row by row: codebreaker (.*)/.exec(out)[1])).toEqual(await player.type('review'));
  });

  test('takes a picked code for the first game only', async () => {
    const { out } = await newPlayer().type('play --secret RGB', ['2', 'RGB', '2']);
    expect(
      out
        .split('Playing')
        .slice(1)
        .map((game) => game.includes('a person picked')),
    ).toEqual([true, false]);
  });

  test.each(['rules', 'review --secret KKKKKKK GBRYNOP'])(
    'fits the largest board in 40 columns: %s',
    async (command) => {
      const { out } = await newPlayer().type(`${command} --board 7x10`, [], { tty: true, env: {}, columns: 40 });
      expect(
        Math.max(
          ...stripVTControlCharacters(out)
            .split('\n')
            .map((line) => line.length),
        ),
      ).toBeLessThanOrEqual(40);
    },
  );
});

describe('the record', () => {
  test('is created, kept on a tie without asking for a name, and beaten', async () => {
    const player = newPlayer();
    const first = await player.type('play --seed 1', [...winIn(3), 'x'.repeat(41), 'Ada']);
    expect([first.err, player.read('highscore.txt')]).toEqual(['A name can have at most 40 characters.\n', 'Ada\n3\n']);
    expect(first.out).toContain(`saved to ${player.folder}`);

    player.write('highscore.txt', '3 - Ada\r\n');
    const tie = await player.type('play --seed 2', winIn(3, 2));
    expect([tie.out.includes('Your name'), player.read('highscore.txt')]).toEqual([false, '3 - Ada\r\n']);
    expect(tie.out).toContain('Ada, 3 guesses');

    await player.type('play --seed 3 --name Grace', winIn(2, 3));
    expect(await player.json('highscore')).toEqual({ name: 'Grace', score: 2 });
    expect(await player.json('highscore --board classic')).toBeNull();
  });

  test.each([[['']], [[CTRL_C]], [[]]])('is saved as Anonymous after %o', async (ending) => {
    const player = newPlayer();
    expect((await player.type('play --seed 1', [...winIn(1), ...ending])).status).toBe(0);
    expect(player.read('highscore.txt')).toBe('Anonymous\n1\n');
  });

  test('that is damaged is reported without its escape codes, survives a loss, and is set aside by a win', async () => {
    const player = newPlayer();
    player.write('highscore.txt', '\x1b[2JEve\n1');
    expect(await player.type('highscore')).toMatchObject({
      status: 1,
      out: '',
      err: expect.stringMatching(/^[^\p{Cc}]*highscore\.txt[^\p{Cc}]*\n$/u),
    });
    await player.type('play', ['2', 'quit']);
    expect(player.read('highscore.txt')).toBe('\x1b[2JEve\n1');
    const { out } = await player.type('play --seed 1 --name Ada', winIn(2));
    expect(out).toContain('highscore.txt.damaged-1');
    expect([player.read('highscore.txt'), player.read('highscore.txt.damaged-1')]).toEqual([
      'Ada\n2\n',
      '\x1b[2JEve\n1',
    ]);
  });

  test('is not set by a picked code, a challenge or a hinted game', async () => {
    const player = newPlayer();
    await player.type('play --secret RRR --name Ada', ['2', 'RRR']);
    await player.type('play --game MD834VTJH486 --name Ada', ['2', 'RGB']);
    await player.type('play --seed 1 --name Ada', ['2', miss, 'hint', secret]);
    expect([(await player.json('stats')).won, player.read('highscore.txt')]).toEqual([3, undefined]);
  });
});

describe('the coach', () => {
  test('is free before the first guess, and says what it costs after it', async () => {
    const player = newPlayer();
    const { out } = await player.type('play --seed 1 --name Ada', ['2', 'hint', 'best', miss, secret]);
    expect([out.includes('now hinted'), player.read('highscore.txt')]).toEqual([false, 'Ada\n2\n']);
    expect((await player.type('play --seed 2', ['2', seeded(2).miss, 'count'])).out).toMatch(
      /now hinted.*\nHint: \d+ codes/,
    );
  });

  test('asks and then takes the step, gives a count or a guess when asked, and keeps its hints', async () => {
    const player = newPlayer();
    const lines = ['2', 'NNOO', 'hint', 'hint', 'count', 'best', 'BBBB', 'hint', 'hint', CTRL_C];
    const hintsOf = ({ out }) => out.match(/(?<=Hint: ).*/g);
    const hints = hintsOf(await player.type('play --board classic --secret GGGG', lines));
    expect(hints).toEqual([
      'Row 1 has no pins. Which pegs cannot be in the code?',
      expect.stringMatching(/^Row 1 has no pins.*brown and orange are out/),
      '256 codes still fit every row.',
      expect.stringMatching(/^Best guess: [GBRYNO]{4} /),
      expect.stringMatching(/^Row 2 has no pins\. Which/),
      expect.stringMatching(/^Row 2 has no pins.*blue is out/),
    ]);
    expect(hintsOf(await player.type('play --resume', ['2']))).toEqual(hints.slice(-1));
  });

  test('asks questions, and takes a peg, a slot or a row with dots for an answer', async () => {
    const play = async (...lines) =>
      (await newPlayer().type('play --board classic --secret NGOO', ['2', 'GBRY', 'RRNO', ...lines])).out;
    expect(await play(...Array(8).fill('hint'))).toMatch(/got the R pin\?[^]*So far: [^]* fits every row/);
    expect(await play('hint', 'o', 'r')).toMatch(/That can work[^]*red cannot be in slot 3.\nSo far: \. \. R O/);
    expect(await play('hint', 'o', 'r', 'n', '1', 'NG.O', 'o')).toMatch(/it move to\?[^]* NGOO fits every row/);
    expect(await play('hint g . . .')).toContain('Row 1 has no R pin, so green cannot be in slot 1.');
    expect((await newPlayer().type('play --board classic', ['2', 'hint NO'])).err).toContain(
      'a peg or a dot for each of the 4 slots',
    );
  });

  test("a warning gives each row's verdict", async () => {
    const { out } = await newPlayer().type('play --board classic --secret NGOO --warn', ['2', 'GBRY', 'RRNO', 'NGNN']);
    expect(out).toContain('- Row 1 agrees.\n- Row 2 would have had R O O O, not R W O O.');
  });

  test('takes a word that is a code on this board as a guess', async () => {
    expect((await newPlayer().type('play --pegs 4 --symbols b,e,s,t --secret BEST', ['2', 'best'])).out).toContain(
      'You won',
    );
  });

  test('warns of a contradiction, asks only on a terminal, and counts it as a hint', async () => {
    const [piped, typed] = [newPlayer(), newPlayer()];
    expect((await piped.type('play --seed 1 --warn --name Ada', winIn(3))).out).toMatch(/Warning: .*Row 1[^]*won in 3/);
    expect(piped.read('highscore.txt')).toBeUndefined();
    const { out } = await typed.type('play --seed 1 --warn', ['2', miss, miss, 'n', miss, 'y', secret], { tty: true });
    expect(out).toMatch(/Play it anyway\?[^]*won in 3/);
  });
});

describe('an interrupted game', () => {
  async function interrupted() {
    const player = newPlayer();
    expect((await player.type('play --seed 1', ['2', miss, CTRL_C])).out).toContain('codebreaker play --resume');
    return player;
  }

  test('waits through a piped game, a daily and a challenge, and continues with --resume', async () => {
    const player = await interrupted();
    expect((await player.type('play', ['2', 'quit'])).out).toContain('Guess 1 of 10');
    await player.type('play --daily', ['2', 'quit'], { tty: true });
    await player.type('play --game MD834VTJH486', ['2', 'quit'], { tty: true });
    expect((await player.type('play --resume --name Ada', ['2', secret])).out).toContain('You won in 2 guesses');
  });

  test('is the one that the printed command continues, whatever else is unfinished', async () => {
    const player = await interrupted();
    await player.type('play --daily', ['2', 'RRRR'], { now: '2099-01-01T12:00' });
    const { out } = await player.type('play --resume --board mini', ['2', miss]);
    expect((await player.type(/codebreaker (play --resume.*)/.exec(out)[1], ['2'])).out).toContain('Guess 3 of 10');
    expect((await player.type('play --resume', ['3'])).out).toContain('No record on classic');
  });

  test('is offered on a terminal', async () => {
    const { out } = await (await interrupted()).type('play', ['2', 'maybe', '', secret], { tty: true });
    expect(out).toMatch(/Continue it\?[^]*You won in 2 guesses/);
  });

  test('is named on the menu under --resume', async () => {
    expect((await (await interrupted()).type('play --resume', [])).out).toContain('Choose 2 to go on');
  });

  test('goes on unasked if it is the daily code, whose first try alone counts', async () => {
    const [player, options] = [newPlayer(), { tty: true, now: '2026-12-25T12:00' }];
    await player.type('play --daily', ['2', 'RRRR'], options);
    const { out } = await player.type('play --daily --name Ada', ['2', 'GOGN'], options);
    expect(out).toMatch(/You won in 2 guesses[^]*Daily streak: 1 day/);
  });

  test('counts as played and not won if it is declined', async () => {
    const player = await interrupted();
    await player.type('play', ['2', 'n'], { tty: true });
    expect(await player.json('stats')).toMatchObject({ played: 1, won: 0 });
  });
});

describe('the daily code', () => {
  test('shows the streak, and says beforehand that a past date cannot extend it, unlike one from a zone ahead', async () => {
    const player = newPlayer();
    const now = '2026-12-25T23:00';
    expect((await player.type('play --daily', ['2', 'GOGN'], { now })).out).toContain('Daily streak: 1 day');
    expect((await player.type('play --daily 2026-12-24', ['2'], { now })).out).toContain('This date is past');
    vi.stubEnv('TZ', 'America/Los_Angeles');
    onTestFinished(() => vi.unstubAllEnvs());
    await player.type('play --daily 2026-12-26', ['2', 'GYOY'], { now });
    expect((await player.json('daily', { now })).streak).toEqual({ current: 2, best: 2 });
  });

  test('counts for the date it began on, and only the first attempt sets a record', async () => {
    const player = newPlayer();
    await player.type('play --daily', ['2', 'GGGG'], { now: '2026-12-25T23:59' });
    await player.type('play --resume --name Ada', ['2', 'GOGN'], { now: '2026-12-26T00:05' });
    await player.type('play --daily', ['2', 'GGGG', 'GYOY'], { now: '2026-12-26T00:10' });
    const replay = await player.type('play --daily 2026-12-25 --name Eve', ['2', 'GOGN'], { now: '2026-12-26T00:20' });
    expect(replay.out).toContain('this replay sets no record');
    expect(player.read('highscore-classic.txt')).toBe('Ada\n2\n');
    for (const args of ['stats', 'stats --board mini']) {
      expect((await player.json(args, { now: '2026-12-26T09:00' })).dailyStreak).toEqual({ current: 2, best: 2 });
    }
  });
});
