import { describe, expect, test } from 'vitest';
import { newPlayer, seeded } from './terminal.ts';

const PADLOCK = '682=1,0 614=0,1 206=0,2 738=0,0 780=0,1';
const COLOR_WORDS = /\b(colou?rs?|red|green|blue|yellow|brown|orange)\b/i;

describe('hint', () => {
  test('opens the padlock', async () => {
    expect(await newPlayer().json(`hint --board lock ${PADLOCK}`)).toMatchObject({ best: '042', codes: ['042'] });
  });

  test('lists the codes when few are left', async () => {
    const command = 'hint --pegs 3 --symbols 1-9 --no-repeats 123=1,1 356=1,0 327=2,0 489=0,1';
    expect((await newPlayer().json(command)).codes).toEqual(['324', '328']);
    expect((await newPlayer().type(command)).out).toContain('324 or 328');
  });

  test('reads the colors of the box by name, and shows how it read the row', async () => {
    const { out } = await newPlayer().type(['hint', '--board', 'box', 'red white blue green: 1 black 1 white']);
    expect(out).toContain('Row 1: R W B G  1 correct, 1 misplaced');
    expect(out).toContain('252 codes');
    expect(out).not.toContain('The code is ');
  });

  test.each(['R_GB', 'red blank green blue'])('takes the gap in %j for a seventh color', async (guess) => {
    const player = newPlayer();
    expect((await player.json('hint --board box --blanks')).remaining).toBe(2401);
    const { out } = await player.type(['hint', '--board', 'box', '--blanks', '--json', `${guess}=4,0`]);
    expect(JSON.parse(out).codes).toEqual(['R_GB']);
  });
});

test.each([
  [`hint --board 3x10 ${PADLOCK}`, [], '--board lock'],
  ['check --board classic 1234 GGBB', [], '--symbols 1-6'],
  ['play --secret RGB', ['2', '123', '124'], '--symbols 1-5'],
  ['challenge 123', [], '--symbols 1-5'],
  ['review --secret 123 124 123', [], '--symbols 1-5'],
  ['solve --board 3x10', ['1,0', '682 1,0', '614 0,1'], '--board lock'],
])('%s takes digits for places, and names the board of digits once', async (command, lines, flag) => {
  const { out } = await newPlayer().type(command, lines);
  expect(out.match(/For a code of digits, use .*/g)).toEqual([`For a code of digits, use ${flag}`]);
});

test.each([
  ['hint --board mini 682=1,0', 'try --board lock'],
  ['hint --board mini 68291=1,0', 'try --board 5-digits-0123456789'],
  ['hint --board mini RWKG=1,0', 'try --board box'],
  ['check pink,gray,red RGB', 'try --board 3-colors-ris'],
  ['check --board box R_GB RRGG', 'add --blanks'],
  ['rules --symbols red,teal', 'The colors are red, pink'],
  ['rules --board lock --blanks', 'counting the blank'],
  ['rules --pegs 8', 'from 2 to 7'],
])('%s is refused with a way forward', async (command, advice) => {
  expect(await newPlayer().type(command)).toMatchObject({ status: 2, err: expect.stringContaining(advice) });
});

test('solve shows how it read each answer, and asks again about an ambiguous one', async () => {
  const { out, err } = await newPlayer().type('solve --board lock', ['2B', 'oo', 'edit 1 xo']);
  expect(err).toContain('could mean');
  expect(out.match(/(?<=Row 1: \d \d \d {2}).*/g)).toEqual(['0 correct, 0 misplaced', '1 correct, 1 misplaced']);
});

test('a letter is not painted as the color that shares it', async () => {
  const paintOfB = async (symbols) => {
    const { out } = await newPlayer().type(`rules --symbols ${symbols}`, [], { tty: true, env: {} });
    return /48;5;(\d+)m B /.exec(out)[1];
  };
  expect(await paintOfB('A-F')).not.toBe(await paintOfB('red,blue'));
});

describe.each([
  ['--board lock', 'lock', '042', '682'],
  ['--symbols 0-5', '3-digits-012345-g10', '050', '123'],
  ['--board classic --symbols A-F --pegs 3', '3-letters-abcdef', 'FAB', 'ABC'],
  ['--symbols red,pink,grey,blue', '3-colors-risb-g10', 'SIR', 'BIS'],
  ['--board mini --blanks', 'mini-blanks', '_R_', 'R_G'],
])('with %s', (flags, board, secret, miss) => {
  const spaced = (code) => [...code].join(' ');

  test('a challenge is played, left, resumed, reviewed and carried to another device', async () => {
    const [player, other] = [newPlayer(), newPlayer()];
    expect(await player.json(`rules ${flags}`)).toEqual(await player.json(`rules --board ${board}`));
    const { id } = await newPlayer().json(`challenge ${flags} ${secret}`);
    await player.type(`play --game ${id}`, ['2', miss]);
    expect((await player.type('play --resume', ['2', secret])).out).toContain(spaced(miss));
    expect(await player.json(`history ${flags}`)).toMatchObject([{ board, status: 'won', guesses: 2 }]);
    expect(await player.json('review')).toMatchObject({ board, secret, rows: [{ guess: miss }, { guess: secret }] });

    other.write('backup.json', (await player.type('export')).out);
    await other.type('import backup.json');
    expect((await other.type('share')).out).toContain(id);
    expect(await other.json(`stats ${flags}`)).toEqual(await player.json(`stats --board ${board}`));
    expect(JSON.stringify(await other.json(`stats ${flags}`))).toContain('"won":1');
  });

  test('a win sets the record of this board alone', async () => {
    const player = newPlayer();
    await player.type(`play ${flags} --seed 5 --name Ada`, ['2', seeded(5, board).secret]);
    expect(player.read(`highscore-${board}.txt`)).toContain('Ada');
    expect((await player.type(`highscore ${flags}`)).out).toContain('Ada');
    expect((await player.type('highscore')).out).not.toContain('Ada');
  });

  test('strategy and solve use its symbols', async () => {
    const player = newPlayer();
    expect(await player.json(`strategy knuth ${flags} --opening ${miss}`)).toMatchObject({ opening: miss });
    expect((await player.type(`solve ${flags}`, [`${secret} 3A0B`])).out).toContain(`1 guess: ${spaced(secret)}`);
  });
});

describe.each([
  ['--board lock', '042', '682'],
  ['--symbols A-F', 'FAB', 'ABC'],
])('with %s', (flags, secret, miss) => {
  test.each([
    'rules',
    `check ${secret} ${miss}`,
    `hint ${miss}=1,0 ${secret}=0,1`,
    `review --secret ${secret} ${miss} ${miss} ${secret}`,
  ])('%s speaks of no color', async (command) => {
    const { out, status } = await newPlayer().type(`${command} ${flags}`);
    expect(status).toBe(0);
    expect(out).not.toMatch(COLOR_WORDS);
  });
});
