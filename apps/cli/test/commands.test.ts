import { formatCode, parseBoard, parseCode, score } from '@codebreaker/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { damagedText } from '../../../packages/engine/test/arbitraries.ts';
import { COMMAND_NAMES } from '../src/commands/catalog.ts';
import { newPlayer } from './terminal.ts';

test('check scores one guess', async () => {
  expect((await newPlayer().type('check RGB RBY --json')).out).toBe('{"correct":1,"misplaced":1}\n');
  expect((await newPlayer().type('check RGB RBY')).out).toContain('R B Y   R W O');
});

test("the program's own flags may be joined to their values, or follow the command", async () => {
  const { out } = await newPlayer().type('--lang de rules');
  expect(out).toContain('Regeln');
  for (const line of ['--lang=de rules', 'rules --lang de', '--data-dir=play --plain --lang de rules'])
    expect((await newPlayer().type(line)).out, line).toBe(out);
});

test.each([
  ['check GGBB RRGG', 'try --board classic'],
  ['check RGB', 'missing required argument'],
  ['--data-dir= stats', '--data-dir'],
  ['rules --lang', 'argument missing'],
  ['hint --board mini NRGO=1,2', 'try --board classic'],
  ['hint --board classic GGBB=3,1', 'no other slot'],
  ['hint RGB', 'GUESS=CORRECT,MISPLACED'],
  ['rules --board 5x4 --no-repeats', '5 pegs need at least 5 symbols'],
  ['rules --guesses ten', 'whole number from 1 to 999'],
  ['rules --board', 'argument missing'],
  ['play --seed 1 --secret RGB', 'cannot go together'],
  ['play --daily --board mini', 'brings its own board'],
  ['play --daily 2999-01-01', 'not begun'],
  ['play --game A7RVXE6F4CTM', 'typo'],
  ['play --name \x1b[2J', 'control characters'],
  ['play --\x1b[2J', 'It takes --name'],
  ['check --board bulls 1123 1234', 'no repeats'],
  ['review RGB', '--secret'],
  ['review --secret RGB RRR --row 2', 'this game has 1 row'],
  ['review --secret RGB RGB RRR', 'no guess can follow'],
  ['strategy best', 'simple, knuth'],
  ['--board classic rules', 'Flags go after the command'],
  ['dance', 'The commands are play, daily'],
])('%j is wrong usage: %s', async (args, message) => {
  const { status, out, err } = await newPlayer().type(args);
  expect([status, out]).toEqual([2, '']);
  expect(err).toContain(message);
  expect(err).not.toContain('\x1b');
});

test.each([
  ['review', 'not finished a game'],
  ['import missing.json', 'no such file'],
  ['strategy optimal --board super', 'Try '],
  ['strategy optimal --within 3', 'within 3'],
])('%j cannot be done: %s', async (args, message) => {
  expect(await newPlayer().type(args)).toMatchObject({ status: 1, out: '', err: expect.stringContaining(message) });
});

test('any argument gets a result or a message, never a crash', async () => {
  const player = newPlayer();
  const commands = fc.constantFrom(
    'hint',
    'check RGB',
    'review --secret RGB',
    'rules --board',
    'play --game',
    'play --daily',
    'challenge',
    'import',
  );
  await fc.assert(
    fc.asyncProperty(
      commands,
      damagedText('RGB=1,1', 'RBY', '4x7-g12', 'MD834VTJH486', '2026-01-31'),
      async (command, text) => {
        const { status, out, err } = await player.type([...command.split(' '), text]);
        expect(status === 0 ? out : err).toMatch(/\S/);
        expect(err).not.toMatch(/unexpectedly|[^\P{Cc}\n]/u);
      },
    ),
  );
});

describe('hint', () => {
  test('leaves out how often a color can occur at most, and gives each argument once', async () => {
    const linesOf = async (clue) => (await newPlayer().type(`hint --board classic ${clue}`)).out;
    expect(await linesOf('NRGO=1,2')).not.toContain('code has at most');
    expect(await linesOf('NRGO=1,2')).toContain('Nothing is certain yet');
    expect((await linesOf('GGBB=0,1')).match(/has no R pin|not in slot/g)).toHaveLength(5);
  });

  test('lists the facts and the best guess', async () => {
    const hint = await newPlayer().json('hint --board classic NRGO=1,2 NBRG=1,1 NYOR=0,2');
    expect(hint).toMatchObject({ remaining: 6, best: 'GORO', expectedGuesses: 11 / 6, exact: true });
    expect(hint.facts).toContainEqual(
      expect.objectContaining({
        kind: 'count',
        color: 'B',
        min: 0,
        max: 0,
        rows: [1, 2],
        text: expect.any(String),
      }),
    );
    expect(hint.facts).toContainEqual(
      expect.objectContaining({
        kind: 'slot',
        slot: 4,
        colors: 'GO',
        rows: [1, 2, 3],
        text: expect.any(String),
      }),
    );
  });

  test('names the rows that conflict, and their corrections', async () => {
    const { status, out, err } = await newPlayer().type('hint RRR=1,0 WWW=0,0 RRB=0,0 --json');
    expect([status, JSON.parse(out)]).toMatchObject([1, { remaining: 0, conflict: [1, 3] }]);
    expect(JSON.parse(out).fixes).toContainEqual({ row: 1, correct: 0, misplaced: 0 });
    expect(err).toContain('Row 1, RRR=1,0, to 0,0');
  });
});

describe('review', () => {
  const GAME = 'review --board classic --secret ROGG NRGO NBRG NYOR RGRO ROGG';

  test('separates loss from luck', async () => {
    const { par, exact, rows } = await newPlayer().json(GAME);
    expect([par, exact, rows.map(({ after }) => after).slice(0, 4)]).toEqual([5625 / 1296, true, [132, 24, 6, 1]]);
    expect(rows.map(({ loss }) => loss)).toEqual(
      [48 / 1296, 10 / 132, 1 / 24, 1 / 6, 0].map((loss) => expect.closeTo(loss, 9)),
    );
    expect(rows.reduce((sum, { loss, luck }) => sum + loss - luck, par)).toBeCloseTo(5, 9);
    expect(rows[0]).toMatchObject({
      guess: 'NRGO',
      correct: 1,
      misplaced: 2,
      before: 1296,
      best: 'GGBR',
      contradicts: [],
    });
  });

  test('leads with the sum and one sentence, keeps the answer back, and gives each row a line', async () => {
    const player = newPlayer();
    const { out } = await player.type(GAME);
    expect(out).toMatch(/Your choices +\+0\.32 guesses\n[^]*\n\nRow 4 could not tell.*\n\n +Colors[^]*Try row 4 again/);
    expect(out).not.toContain('GORO');
    expect((await player.type(`${GAME} --row 4`)).out).not.toContain('Try row');
    expect(out).toContain('\n 4  R G R O   R W W O  Slip  cost 0.17 guesses  6 → 1 code\n 5 ');
    expect(await player.json(GAME)).toMatchObject({
      takeaway: 4,
      rows: [{}, {}, {}, { lesson: { habit: 'look-alikes', text: expect.any(String), try: 'GORO', tryLoss: 0 } }, {}],
    });
  });

  test('opens a row: its lesson, the last codes, and which peg matched which', async () => {
    const player = newPlayer();
    expect((await player.type(`${GAME} --row 4`)).out).toMatch(
      /Slip, cost 0\.17 guesses \(6 → 1 code\)\nTell the last.*\n.*GORO.*\n.*was certain/,
    );
    expect((await player.type(`${GAME} --row 4`)).out).toMatch(
      /Your guess {2}R G R O +Better {2}G O R O\n {2}RRRO {2}G G R O .*\n {8}O G R O .*\n.*\n {2}RWWO {2}R O G G ← /,
    );
    expect((await player.type(`${GAME} --why 4`)).out).toContain(
      'Slot 3 earns nothing: every red of the code is already matched',
    );
  });

  test('of an unfinished game shows what is still to go', async () => {
    expect((await newPlayer().type('review --secret RGB WWW WWR')).out).toMatch(/Still to go +2\.62 guesses/);
  });
});

describe('solve', () => {
  test('breaks a code from honest pins', async () => {
    const [player, rules, pins] = [newPlayer(), parseBoard('classic'), []];
    const secret = parseCode(rules, 'ROGG');
    let out;
    while (!(out = (await player.type('solve --board classic', pins)).out).includes('Solved') && pins.length < 6) {
      const { correct, misplaced } = score(secret, parseCode(rules, out.match(/(?<=Guess \d: ).*/g).at(-1)));
      pins.push(pins.length % 2 ? `${correct} ${misplaced}` : 'R'.repeat(correct) + 'W'.repeat(misplaced) || 'O');
    }
    expect(out).toContain(`Solved in ${pins.length} guesses: ${[...formatCode(rules, secret)].join(' ')}`);
  });

  test('refuses impossible pins, names a conflict, and recovers by edit or undo', async () => {
    const lines = ['undo', '2,1', 'RRR=1,0', 'RRB=0,0', '1,0', 'edit 2 1,1', 'WWW=2,0', 'undo', 'RGB=3,0'];
    const { status, out, err } = await newPlayer().type('solve', lines);
    expect(err).toMatch(/no row to change.*\n.*cannot occur.*\n.*mend one first/);
    expect(out).toMatch(/No code fits\. Rows 1 and 2[^]*Row 2, RRB=0,0, to 0,1 or 1,0 or 0,2 or 1,1 or 2,0\n/);
    // RGB would have given row 2 two correct pegs, so it is no win until that row says so.
    expect([status, out.includes('Solved in 3 guesses')]).toEqual([0, false]);
    expect((await newPlayer().type('solve', lines.with(5, 'edit 2 RRB=2,0'))).out).toContain(
      'Solved in 3 guesses: R G B',
    );
  });
});

test('strategy plays every secret', async () => {
  const player = newPlayer();
  expect(await player.json('strategy knuth --board classic')).toEqual({
    total: 5801,
    secrets: 1296,
    worst: 5,
    opening: 'GGBB',
    histogram: [1, 6, 62, 533, 694],
  });
  expect((await player.type('strategy optimal')).out).toMatch(/451 guesses\nMean +3\.6080[^]*█/);
});

test('a challenge made from a code is played, shared and counted', async () => {
  const [maker, friend] = [newPlayer(), newPlayer()];
  const { id } = await maker.json('challenge --board 4x7 --no-repeats --guesses 12 PONY');
  await friend.type(['play', '--game', `https://a.example/?game=${id}`], ['2', 'GBRY', 'PONY']);
  const [text, rows] = (await friend.type('share')).out.split(' --vs ');
  expect(rows).toMatch(/^\w+\n$/);
  expect(text).toBe(
    `Codebreaker challenge on 4 pegs, 7 colors, no repeats, 12 guesses: won in 2 guesses\n🟩···\n🟩🟩🟩🟩\n(🟩 right place, 🟡 wrong place)\ncodebreaker play --game ${id}`,
  );
});

test('a review marks the row that was played after a hint, and the game stays out of the trend', async () => {
  const player = newPlayer();
  await player.type('play --secret RGB', ['2', 'RRR', 'hint', 'RGW', 'RGB']);
  expect((await player.type('review')).out).toMatch(/\n 1 [^*]*\n 2 .*\*[^*]*\n\* Played after a hint/);
  expect((await player.json('review')).rows.map(({ hinted }) => hinted)).toEqual([undefined, true, undefined]);
  expect(await player.json('stats')).toMatchObject({ won: 1, lossTrend: [], habits: [] });
});

test('stats, history and review follow the games through an export and an import', async () => {
  const [player, other] = [newPlayer(), newPlayer()];
  await player.type('play --secret RGB', ['2', 'RRR', 'RGB']);
  await player.type('play --secret RGB', ['2', 'RRR', 'quit']);
  await player.type('play --board classic --secret ROGG', ['2', 'ROGG']);
  other.write('backup.json', (await player.type('export')).out);
  expect((await other.type('import backup.json')).out).toContain('3 finished games');

  expect(await other.json('stats')).toMatchObject({ played: 3, won: 2, boards: { classic: { played: 1 } } });
  expect(await other.json('stats --board mini')).toMatchObject({
    played: 2,
    won: 1,
    histogram: [0, 1],
    lossTrend: [{ from: 1, to: 1 }],
    habits: [{ habit: 'few-colors', games: 1, of: 1 }],
  });
  expect((await other.type('stats')).out).toMatch(
    /mini: 2 played, 1 won, 2\.00 guesses per win[^]*█[^]*- Test more kinds of peg at once\. Missed in 1 of 1 game\./,
  );
  expect((await other.type('history')).out).toMatch(
    /^1 .* mini: won in 2 guesses, cost \d\.\d\d guesses\n2 .* gave up/,
  );
  expect([(await other.json('review')).secret, (await other.json('review --number 1')).secret]).toEqual([
    'ROGG',
    'RGB',
  ]);
});

test('the help lists each command once, under what a player wants to do', async () => {
  const { out } = await newPlayer().type('--help');
  const listed = out.slice(out.indexOf('\nPlay:')).match(/^ {2}[a-z]+/gm);
  expect(listed.map((line) => line.trim())).toEqual(COMMAND_NAMES);
  expect(out).toMatch(/Get better:\n {2}train.*\n {2}review.*\n {2}practice/s);
});
