import { LANGUAGES } from '@codebreaker/messages';
import { describe, expect, test } from 'vitest';
import { readMessages } from '../../../packages/messages/declare.js';
import { widthOf } from '../src/terminal/columns.ts';
import { newPlayer } from './terminal.ts';
import { openWindow } from './window.ts';

const OTHERS = Object.keys(LANGUAGES).filter((tag) => tag !== 'en');
const wordsOf = (tag, key) => readMessages(tag).get(key);
const typedIn = (tag, word) => wordsOf(tag, `terminal.typed.${word}`).split(' ')[0];
const PADLOCK = 'explain 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1';

/** The language in which a command says what the pins are. */
async function spoken(args, options) {
  const { out } = await newPlayer().type(args, [], { columns: 100, ...options });
  return Object.keys(LANGUAGES).find((tag) => out.includes(wordsOf(tag, 'terminal.rules.pins')));
}

test.each([
  [{ LANG: 'es_MX.UTF-8' }, 'es'],
  [{ LANG: 'zh_CN.UTF-8' }, 'zh-Hans'],
  [{ LC_ALL: '', LC_MESSAGES: 'fr_FR', LANG: 'de_DE' }, 'fr'],
  [{ LANGUAGE: 'ja:ru', LANG: 'de_DE' }, 'ru'],
  [{ LANGUAGE: 'ru', LANG: 'C.UTF-8' }, 'en'],
  [{ LC_ALL: 'ja_JP', LANG: 'de_DE' }, 'en'],
  [{ LANG: 'ar_EG.UTF-8' }, 'en'],
])('a terminal with %j speaks %s, and a pipe English', async (system, tag) => {
  const env = { TERM: 'dumb', ...system };
  expect([await spoken('rules', { tty: true, env }), await spoken('rules', { env })]).toEqual([tag, 'en']);
});

test('--lang holds in a pipe, but not for --help, and an unknown one lists the others', async () => {
  expect([await spoken('--lang de rules'), await spoken('--lang=es-AR --plain rules')]).toEqual(['de', 'es']);
  const player = newPlayer();
  expect(await player.type('--lang ru match --help')).toEqual(await player.type('match --help'));
  expect(await player.type('--lang xx rules')).toEqual({
    status: 2,
    out: '',
    err: expect.stringContaining('en, es, fr, de, ru, zh-Hans or ar'),
  });
});

test('Arabic at a terminal is only for --text and --print', async () => {
  const type = (args) => newPlayer().type(`--lang ar ${args}`, [], { tty: true });
  expect(await type('rules')).toMatchObject({
    out: expect.stringContaining('Rules of'),
    err: expect.stringContaining('--text'),
  });
  expect((await type('puzzle --text --seed 1')).out).toContain(wordsOf('ar', 'print.riddle.title'));
});

test('JSON differs only in its sentences', async () => {
  const args = 'review --board classic --secret ROGG GGGG NRGO ROGG';
  const player = newPlayer();
  const [english, spanish] = [await player.json(args), await player.json(`--lang es ${args}`)];
  const fixed = (data) => JSON.stringify(data, (key, value) => (['text', 'title', 'why'].includes(key) ? '' : value));
  expect(fixed(spanish)).toBe(fixed(english));
  expect(spanish.rows[0].lesson.text).not.toBe(english.rows[0].lesson.text);
  expect(await player.json(args, { tty: true, env: { LANG: 'es_ES' } })).toEqual(english);
});

describe.each(OTHERS)('in %s', (tag) => {
  const named = (name) => new RegExp(`${name} \\{(.*?)\\}`).exec(wordsOf(tag, 'common.color'))[1];

  test('pegs wear digits, and digits, letters, names and the own words are read, but letters are stored', async () => {
    const player = newPlayer();
    const names = ['Red', 'Orange', 'Brown', 'Yellow'].map(named).join(' ');
    const lines = [
      '2',
      '1122',
      'gbry',
      names,
      ...['hint', 'help', 'notes', 'count', 'best'].map((word) => typedIn(tag, word)),
      typedIn(tag, 'quit'),
      '4',
    ];
    const { out, err } = await player.type(`--lang ${tag} play --board classic --secret ROGG`, lines);
    expect(err).toBe('');
    expect(out).toMatch(/1 1 2 2 .*\n.*1 2 3 4 .*\n.*3 6 5 4 /);
    expect(JSON.parse((await player.type('export')).out).games).toMatchObject([
      { guesses: ['GGBB', 'GBRY', 'RONY'], gaveUp: true },
    ]);
  });

  test('no two words to type are spelled alike', () => {
    const spellings = [...readMessages(tag)].flatMap(([key, words]) =>
      /^terminal\.typed\.(?!yes|no$)/.test(key) ? words.split(' ') : [],
    );
    expect(spellings).toEqual([...new Set(spellings)]);
  });

  test('each entry that the help shows can be typed as it stands', async () => {
    const play = (lines) =>
      newPlayer().type(`--lang ${tag} play --board classic --secret ROGG`, ['2', '1122', ...lines]);
    const entries = [...(await play(['help'])).out.matchAll(/^- (.+?)\s?[:：]/gm)].map(([, entry]) => entry);
    expect(entries).toContain(`${typedIn(tag, 'put')} 1 ${typedIn(tag, 'in')} 2`);
    expect((await play(entries.filter((entry) => entry !== 'Ctrl-C'))).err).toBe('');
  });

  test('notes take pegs by their digits and names', async () => {
    const [out, put, at, undo] = ['out', 'put', 'in', 'undo'].map((word) => typedIn(tag, word));
    const lines = [
      `${out} 1 2`,
      `${out} ${named('Red')} 1`,
      `${put} 4 ${at} 2`,
      `${out} 5 ${at} 3 4`,
      `${out} 6`,
      undo,
    ];
    const shown = await newPlayer().type(`--lang ${tag} play --board classic --secret ROGG`, ['2', ...lines]);
    const grid = shown.out.match(/(?<= {2})[\d.]( [\d.]){5}$/gm).slice(-4);
    expect(grid).toEqual(['. . . 4 5 6', '. . . 4 . .', '. . 3 4 . 6', '. . 3 4 . 6']);
  });

  test('"and" between pegs is no peg', async () => {
    const and = wordsOf(tag, 'common.and').trim();
    const check = (guess) => newPlayer().type([`--lang=${tag}`, 'check', '123', guess, '--json']);
    for (const guess of [`${named('Red')}, ${named('Blue')} ${and} ${named('White')}`, `1 2 ${and} 3`])
      expect(JSON.parse((await check(guess)).out)).toEqual({ correct: 3, misplaced: 0 });
  });

  test('lines give each peg the digit that it wears, and a suggested command keeps the language', async () => {
    const { out } = await newPlayer().type(`--lang ${tag} hint 123=0,0`);
    expect(out).toContain('445');
    expect(out).toMatch(RegExp(`${named('Red')} ?[(（]1`));
    expect(out).toContain(`codebreaker --lang ${tag} explain`);
  });

  test('the computer plays under its own name', async () => {
    const player = newPlayer();
    await player.type(`--lang ${tag} match --players Ada,${wordsOf(tag, 'common.computer')}:expert`, ['123']);
    expect(JSON.parse((await player.type('export')).out).matches[0].players[1].strength).toBe('expert');
  });

  test('the solver takes the own words', async () => {
    const solving = (edit, undo) => newPlayer().type(`--lang ${tag} solve`, ['1,0', `${edit} 1 0,1`, '0,0', undo]);
    expect(await solving(typedIn(tag, 'edit'), typedIn(tag, 'undo'))).toEqual({
      ...(await solving('edit', 'undo')),
      err: '',
    });
    const { err } = await newPlayer().type(`--lang ${tag} solve`, ['1,0', `${typedIn(tag, 'edit')} 9 0,1`]);
    expect(err).toContain(typedIn(tag, 'edit'));
  });

  test.each([
    ['play --dodge', ['1', '2', '1123', 'hint', 'hint', 'hint', 'best', 'help', 'x', 'quit', '4']],
    ['match --players Ada,computer --games 2', ['123', '111', 'quit']],
    ['puzzle --level 4 --seed 1', ['hint', 'hint', '1111', 'quit']],
    ['train', ['1111', 'hint', 'show', 'skip', 'show', 'show']],
    ['review --board classic --secret GOYR GBRY NNOO GGGG GOYR --row 2', []],
    [PADLOCK, []],
    ['daily', []],
  ])('%s has nothing unfilled', async (args, lines) => {
    const { out, err } = await newPlayer().type(`--lang ${tag} ${args}`, lines);
    expect(out.length).toBeGreaterThan(100);
    expect(out + err).not.toMatch(/[{}]|NaN|undefined|\[object|Error/);
  });
});

test.each(OTHERS.filter((tag) => !LANGUAGES[tag].dir))('a question takes yes and no in %s', async (tag) => {
  const lines = ['2', '1111', '1111', typedIn(tag, 'no'), '1111', typedIn(tag, 'yes'), 'quit', '4'];
  const player = newPlayer();
  await player.type(`--lang ${tag} play --board classic --secret ROGG --warn`, lines, { tty: true });
  expect(JSON.parse((await player.type('export')).out).games).toMatchObject([{ guesses: ['GGGG', 'GGGG'] }]);
});

test.each([
  ['es', 'descartar 3 y 5', '1 2 . 4 . 6'],
  ['es', 'descartar r y', '1 2 . . 5 6'],
  ['es', 'descartar el 2 en la casilla 1 y 2', '1 . 3 4 5 6'],
  ['fr', 'exclure 1 et 2 en case 1', '. . 3 4 5 6'],
  ['de', 'streichen gruen an Stelle 1', '. 2 3 4 5 6'],
  ['ru', 'убрать желтый и зеленый', '. 2 3 . 5 6'],
  ['ru', 'поставить 4 на 1', '. . . 4 . .'],
  ['zh-Hans', '排除6', '1 2 3 4 5 .'],
  ['zh-Hans', '放4在第1位', '. . . 4 . .'],
])('in %s the note "%s" leaves %s in the first slot', async (tag, note, left) => {
  const { out, err } = await newPlayer().type(`--lang ${tag} play --board classic --secret ROGG`, ['2', note]);
  expect([err, out.match(/(?<= {2})[\d.]( [\d.]){5}$/m)[0]]).toEqual(['', left]);
});

test.each([
  ['es', 'reglas'],
  ['de', 'Regeln'],
  ['zh-Hans', '规则'],
])('in %s the menu takes "%s" for its entry', async (tag, word) => {
  const { out } = await newPlayer().type(`--lang ${tag} play`, [word]);
  expect(out).toContain(wordsOf(tag, 'terminal.rules.pins'));
});

test('how to answer is said with the first question, and not with a doubt about the notes', async () => {
  const play = (...lines) => newPlayer().type('play --secret YBG', ['2', 'RBW', 'out Y', ...lines]);
  expect((await play('hint')).out).not.toContain('Answer with');
  expect((await play('hint', 'hint')).out).toContain('Answer with');
});

test('Chinese wraps by its width, and no line begins with a closing mark', async () => {
  const { out } = await newPlayer().type(`--lang zh-Hans ${PADLOCK}`, [], { tty: true, columns: 40, env: {} });
  const lines = out.split('\n').filter((line) => /\p{sc=Han}/u.test(line));
  expect(Math.max(...lines.map(widthOf))).toBeGreaterThan(36);
  expect(lines.filter((line) => widthOf(line) > 40 || /^(\p{Cc}\[[\d;]*m| )*[，。、；：？）]/u.test(line))).toEqual([]);
});

test('a narrow window keeps the own word for help at its foot', async () => {
  const window = openWindow(newPlayer(), '--lang es train', { columns: 36 });
  await window.shows(/· ayuda$/m);
});

test('the menu offers what can follow a game in the own words, and takes them', async () => {
  const window = openWindow(newPlayer(), '--lang es play --board classic --secret ROGG');
  await window.shows('Elige 1-4');
  await window.press('2\r1111\r3611\r', /repetir.*lección.*análisis.*compartir/s);
  await window.press('analisis 1\r', wordsOf('es', 'review.few-colors.title'));
});

test('the digit keys of AZERTY place pegs', async () => {
  const window = openWindow(newPlayer(), '--lang fr play --board classic --secret ROGG');
  await window.shows('1 à 4');
  await window.press('2\r', /1 .*2 .*3 .*4 .*5 .*6 /);
  await window.press('&é"\'\r', /1 +1 +2 +3 +4 +│ ○W ○W/);
});
