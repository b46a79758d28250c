import { describe, expect, test } from 'vitest';
import { newPlayer } from '../../terminal.ts';
import { KEYS, openWindow } from '../../window.ts';

const { up, down, left, right, erase, escape } = KEYS;
const CLASSIC = 'play --board classic --secret GOYR';
const timesIn = (text, words) => text.split(words).length - 1;
/** The line of a row, without the spaces that lay it out. */
const rowOf = (screen, label) => RegExp(`^ ?${label}[ ›[].*│.*`, 'm').exec(screen)[0].replaceAll(' ', '');

async function begin(args = 'play --secret RGB', options = {}, player = newPlayer()) {
  const window = openWindow(player, args, options);
  await window.shows('Choose 1-4');
  await window.press('2\r', 'Guess 1');
  return window;
}

describe('an answer that was not asked for', () => {
  test('leaves nothing in the row', async () => {
    const window = await begin('play --secret RYY');
    await window.press('RBW\rhint\r', 'Which peg of row 1');
    await window.press('g\r', 'Type R, B or W.');
    expect(rowOf(await window.press('b', 'Guess 2 of 10: b'), 2)).not.toContain('G');
  });

  test('plays no guess over a row that the coach has filled', async () => {
    const window = await begin('play --secret RYY');
    await window.press(`RBW\r${'hint\r'.repeat(8)}`, 'Enter: play it');
    expect(await window.press('G\r', 'That is 1 peg')).toContain('Guess 2 of 10');
  });
});

describe('a miss in an exercise', () => {
  test('is explained until it is changed, and the next peg goes to the open slot again', async () => {
    const window = openWindow(newPlayer(), 'train');
    await window.shows('question 1 of 5');
    await window.press('R\r', 'That does not fit');
    expect(await window.press('Y', /N +O +N[ []+Y/)).not.toContain('That does not fit');
    await window.press('\rO\r', /It fits[^]*question 2 of 5/);
  });

  test('is explained in a row that is tried again', async () => {
    const window = openWindow(newPlayer(), 'review --board classic --secret GOYR GBRY NNOO GOYR --try 2');
    await window.shows('Guess 2');
    await window.press('GGGG\r', /Not yet\. .*tests only[^]*Test more[^]*one more\s+try[^]*Try another guess/);
  });
});

describe('the menu', () => {
  test('is chosen from with the arrows, which go round, or by number', async () => {
    const window = openWindow(newPlayer(), 'play');
    expect(await window.shows('Choose 1-4')).toContain(
      '  1. See Rules\n› 2. Play Game\n  3. See Highest Score\n  4. Quit',
    );
    await window.press(up + up, '› 4. Quit');
    await window.press('3', '› 3. See Highest Score');
    await window.press('\r', 'No record on mini yet');
    expect(timesIn(await window.press(`${up}\r`, /Rules of mini[^]*Choose 1-4/), '4. Quit')).toBe(1);
  });

  test('follows a game with one line on what to do next, and does it', async () => {
    const window = await begin(CLASSIC, { rows: 60 });
    const ending = await window.press(
      'GGGG\rBBBB\rGOYR\r',
      'Next, you can type retry (row 2), lesson, review or share.',
    );
    expect(ending).toMatch(/You won in 3 guesses[^]*Row 2 tested too few kinds of peg/);
    expect(ending).not.toContain('codebreaker review');
    await window.press('share\r', 'Codebreaker classic: won in 3');
    await window.press('review\r', /add --row/);
    await window.press('review --row 2\r', /Row 2: [^]*Use --why 2/);
    await window.press('--why 2\r', /Code +G +O +Y +R\nGuess +B +B +B +B/);
    await window.press('review --coach\r', /Guess +B +B +B +B[^]*coach/i);
    await window.press('review --row 4\r', 'a row from 1 to 3');
    await window.press('retry\r', /Try row 2 again[^]*Guess 2:/);
  });

  test.each([2, 7, 8, 9, 14])(
    'leaves the row that is named in a window of 80 by 24, after %i misses',
    async (misses) => {
      const window = await begin(CLASSIC, { rows: 24 });
      const ending = await window.press(`${'GGGG\r'.repeat(misses)}GOYR\r`, 'Next, you can');
      expect(ending).toContain('Row 2 was a guess that you had already made.');
      expect(rowOf(ending, 2)).toMatch(/^2GGGG/);
    },
  );
});

describe('the board of a game', () => {
  test('shows its holes, takes pegs as they are typed, and is in the scrollback once', async () => {
    const window = await begin();
    expect(rowOf(await window.shows('Guess 1'), 10)).toBe('10···│');
    expect(rowOf(await window.press('red gre', 'red gre'), 1)).toBe('1›RG[·]│');
    expect(rowOf(await window.press('en yellow\r', 'Guess 2'), 1)).toBe('1RGY│●R●R·O');
    await window.press('brg\rrgb\r', 'Next, you can');
    expect(
      window
        .all()
        .match(/^.*│.*$/gm)
        .map((line) => line.replaceAll(' ', '')),
    ).toEqual(['1RGY│●R●R·O✓', '2BRG│○W○W○W✓', '3RGB│●R●R●R★']);
  });

  test('takes a guess from the arrows alone', async () => {
    const window = await begin();
    const screen = await window.press(up + right + down + right + up + up, /\[ B \][^]*Enter: play it/);
    expect(rowOf(screen, 1)).toBe('1›RG[B]│');
    await window.press('\r', 'You won in 1 guess');
  });

  test('explains a wrong entry under the board, and keeps it to be corrected', async () => {
    const window = await begin();
    expect(await window.press('RGX\r', /"X"/)).toMatch(/│[^]*"X"[^]*Guess 1 of 10: RGX/);
    await window.press(`${erase}B\r`, 'You won in 1 guess');
    expect(window.all()).not.toContain('"X"');
  });

  test('keeps the pegs of a guess that was too short, to be completed or typed over', async () => {
    const window = await begin();
    expect(await window.press('red\r', 'Type 3 of')).not.toContain('--board');
    expect(rowOf(await window.press('yellow', 'Guess 1 of 10: yellow'), 1)).toBe('1›RY[·]│');
    await window.press('\r', /That is 2 pegs/);
    await window.press('red green blue\r', 'You won in 1 guess');
  });

  test('is not given up by someone who only wants to leave', async () => {
    const window = await begin();
    await window.press('YYY\rexit\r', /press Ctrl-C[^]*Guess 2/);
  });

  test('draws a hint on the rows, a question or its answer for each Enter, and ends with a guess that fits', async () => {
    const player = newPlayer();
    const window = await begin(CLASSIC, {}, player);
    let screen = await window.press('GGGG\rBBBB\rRRYY\rhint\r', 'Enter: show me');
    for (let presses = 0; !screen.includes('Enter: play it'); presses++) {
      expect(presses).toBeLessThan(12);
      screen = await window.press('\r', {
        asymmetricMatch: (now) => now !== screen && /Enter: (next|show|play)/.test(now),
      });
    }
    expect(screen).toContain('what your pegs would earn');
    expect(screen.match(/✓/g)).toHaveLength(3);
    const guess = rowOf(screen, 4).replace(/[^A-Z]/g, '');
    for (const [row, correct, misplaced] of [
      ['GGGG', 1, 0],
      ['BBBB', 0, 0],
      ['RRYY', 1, 1],
    ])
      expect(await player.json(`check --board classic ${guess} ${row}`)).toMatchObject({ correct, misplaced });
  });

  test('counts along after a hint, and keeps a wrong answer in the row until it is changed', async () => {
    const window = await begin(CLASSIC);
    expect(await window.press('GOYB\rg', 'Guess 2: g')).not.toContain('✗');
    const objected = await window.press('\x7fhint NNN.\r', 'too few slots');
    expect([rowOf(objected, 2).replace(/[^A-Z]/g, ''), rowOf(objected, 1)]).toEqual([
      'NNN',
      expect.stringContaining('✗'),
    ]);
    await window.press('\x7f\x7f\x7f', { asymmetricMatch: (now) => !/✗|too few/.test(now) });
  });

  test('keeps notes beside the rows, takes them back, and has them again on coming back', async () => {
    const player = newPlayer();
    const window = await begin(CLASSIC, {}, player);
    await window.press('BBBB\rout B\rout Y\r', 'Slot 1  G . R . N O');
    await window.press('undo\r', 'Slot 1  G . R Y N O');
    await window.leave();
    const again = openWindow(player, 'play --resume');
    await again.shows('Choose 1-4');
    await again.press('\r', 'Slot 1  G . R Y N O');
  });

  test('takes in the rows of another terminal before it scores a guess', async () => {
    const player = newPlayer();
    const window = await begin(CLASSIC, {}, player);
    await window.press('BBBB\r', 'Guess 2');
    await player.type('play --resume', ['2', 'GGGG']);
    expect(rowOf(await window.press('RRRR\r', /Guess [34]/), 2)).toBe('2GGGG│●R·O·O·O');
  });

  test('shows what is typed as text', async () => {
    const window = await begin();
    await window.press('a\u202Eb\u009Bc', 'Guess 1 of 10: a?bc');
  });
});

describe('the same board', () => {
  test('steps through a proof, forward and back', async () => {
    const window = openWindow(newPlayer(), 'puzzle PUZPJKSGXS4Z4FPH3AH');
    await window.shows('Answer:');
    const first = await window.press('quit\r', 'Step 1 of');
    expect(rowOf(first, 1)).toContain('1›Y×Y×NB│○W·O·O·O');
    expect(rowOf(await window.press('\r', 'Step 2 of'), 2)).toContain('-R-');
    expect(await window.press(left, 'Step 1 of')).toBe(first);
    await window.press(escape, /^ \?› [A-Z] +[A-Z] +[A-Z] +[A-Z] +│/m);
  });

  test('counts the solver’s pins with the arrows', async () => {
    const window = openWindow(newPlayer(), 'solve');
    await window.shows('Pins:');
    expect(rowOf(await window.press(up + right, 'Pins: 1,1'), 1)).toBe('1›RBW│●R○W·O');
    await window.press('\r', '18 codes still fit');
  });

  test.each([{ NO_COLOR: '1' }, {}])('never shows a match’s code, or a slip in one, with %j', async (env) => {
    const window = openWindow(newPlayer(), 'match --players Ada,Grace', { env });
    await window.shows('it stays hidden');
    await window.press('YWGX\r', 'That is not a code on this board.');
    expect(rowOf(await window.press('YW', /\?\W+\?\W+\?/), '\\?').replace(/[()]/g, '')).toBe('?›??[·]│');
    await window.press('G\r', 'Grace, guess 1 of 10');
    await window.press('RRR\r', 'Grace, guess 2 of 10');
    const sent = window
      .written()
      .split(/[\r\n]/)
      .filter((line) => /│|hidden/.test(line));
    expect(
      sent
        .join()
        .split('│')
        .filter((part) => /[YG]/.test(part)),
    ).toEqual([]);
  });

  test('serves the dodger and a lesson', async () => {
    const dodger = await begin('play --dodge');
    expect(rowOf(await dodger.press('RGB\r', 'Guess 2'), 1)).toBe('1RGB│○W·O·O');
    await openWindow(newPlayer(), 'train').shows(/│[^]*Guess 2:/);
  });
});

describe('the window', () => {
  test('can be resized in the middle of an entry, which leaves no old line where none is rewrapped', async () => {
    const window = await begin(CLASSIC);
    await window.press('GGGG\rRB', 'Guess 2: RB');
    const before = window.all();
    window.resize(120, 50);
    window.resize(80, 40);
    await window.shows('Guess 2: RB');
    expect(window.all()).toBe(before);
  });

  test.each([14, 30, 50])('of %i rows loses no line from above the board when it is narrowed', async (rows) => {
    const window = await begin(CLASSIC, { columns: 100, rows, env: { TERM_PROGRAM: 'vscode' } });
    await window.press('GGGG\rnotes\rRB', 'Guess 2: RB');
    const text = () => window.all().replace(/\s/g, '');
    const [above] = /^.*setsnorecord\./.exec(text().split('│')[0]);
    for (const columns of [40, 100, 60, 30]) {
      window.resize(columns, rows);
      await window.shows('Guess 2: RB');
      expect(text().slice(0, above.length)).toBe(above);
    }
  });

  test('can be shorter than the board, which is whole in the scrollback at the end', async () => {
    const window = await begin('play --secret RGB', { columns: 40, rows: 8 });
    const screen = await window.press('YYY\r'.repeat(8), 'Guess 9 of 10');
    expect([rowOf(screen, 8), rowOf(screen, 9)]).toEqual(['8YYY│·O·O·O', '9[·]··│']);
    await window.press('\t\t', /^ 1 .*│/m);
    await window.press('RGB\r', 'Choose 1-4');
    expect(
      window
        .all()
        .match(/^ \d(?=.*│)/gm)
        .join(''),
      // The card's own row follows, since it is off the screen.
    ).toBe(' 1 2 3 4 5 6 7 8 9 2');
  });

  test('is restored at Ctrl-C, with the game saved', async () => {
    const window = await begin();
    await window.press('YYY\rR', 'Guess 2 of 10: R');
    expect([window.isRestored(), await window.leave(), window.isRestored()]).toEqual([false, 0, true]);
    expect(window.all()).toMatch(/ 1 .*│.*\n+Your game is saved/);
  });

  test('is restored for Ctrl-Z, and drawn again after it', async () => {
    const states = [];
    const window = await begin('play --secret RGB', { suspend: () => states.push(window.isRaw()) });
    await window.press('R\x1a', 'Guess 1 of 10: R');
    expect([...states, window.isRaw()]).toEqual([false, true]);
    expect(timesIn(await window.press('G', 'Guess 1 of 10: RG'), 'Colors')).toBe(1);
  });
});

describe('color', () => {
  const COLOR = /\[(\d+;)*(3\d|48)[;m]/;

  test('is all that NO_COLOR takes away', async () => {
    const [colored, bare] = [await begin(), await begin('play --secret RGB', { env: { NO_COLOR: '1' } })];
    for (const window of [colored, bare]) await window.press(`RRX${erase}R\r`, /●R ·O ·O[^]*Guess 2/);
    expect([COLOR.test(colored.written()), COLOR.test(bare.written())]).toEqual([true, false]);
  });

  test.each([
    ['--plain play', { TERM: 'xterm' }],
    ['play --plain', { TERM: 'xterm' }],
    ['play', { TERM: 'dumb' }],
  ])('and the live board are both off for %s with %j, which prints a pipe’s lines', async (command, env) => {
    const { out } = await newPlayer().type(`${command} --secret RGB`, ['2', 'RBY'], { tty: true, env });
    expect([out.includes('\x1b'), out]).toEqual([false, expect.stringContaining(' 1  R B Y   R W O\n')]);
  });

  test('is sent down a pipe for FORCE_COLOR, and kept from a terminal by FORCE_COLOR=0', async () => {
    const hasColor = async (tty, FORCE_COLOR) =>
      COLOR.test((await newPlayer().type('rules', [], { tty, env: { FORCE_COLOR } })).out);
    expect([await hasColor(false, '1'), await hasColor(true, '0')]).toEqual([true, false]);
  });
});
