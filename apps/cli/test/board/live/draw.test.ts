import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { parseBoard, parseCode, randomCode, score, seededRandom } from '@codebreaker/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeField } from '../../../src/board/live/entry.ts';
import { EMPTY_LINE } from '../../../src/terminal/line-editor.ts';
import { drawBoard } from '../../../src/board/live/draw.ts';
import { createScreen } from '../../../src/terminal/screen.ts';

test('any view fits any window, with the row being made, the question, and a line each of keys and legend', async () => {
  const stdout = Object.assign(new PassThrough(), { isTTY: true });
  const screen = await createScreen({ stdout, stderr: stdout, env: {} }, 'codebreaker');
  const between = (min, max) => fc.integer({ min, max });
  const boards = fc.constantFrom('mini', 'classic', 'lock', '7x10');
  fc.assert(
    fc.property(
      boards,
      between(0, 30),
      between(39, 120),
      between(5, 50),
      between(0, 80),
      (key, count, columns, height, said) => {
        const [rules, random] = [parseBoard(key), seededRandom(count)];
        const secret = randomCode(rules, random);
        const guesses = Array.from({ length: count }, () => randomCode(rules, random));
        const view = {
          rules,
          clues: guesses.map((guess) => ({ guess, ...score(secret, guess) })),
          row: { label: String(count + 1), pegs: secret.map(() => null), slot: 0 },
          limit: 999,
          drawing: {},
          words: [(page) => (said ? page.wrap('word '.repeat(said)) : [])],
          question: () => ['Guess:'],
          keys: ['Type pegs, such as GBRYNOP', 'hint', 'count', 'best', 'help', 'quit (gives up)', '←→↑↓: choose'],
          pageTurns: 0,
        };
        const lines = drawBoard(view, screen.narrowed(columns), height).map(stripVTControlCharacters);
        expect(lines.length).toBeLessThanOrEqual(height);
        expect(lines.filter((line) => line.length > columns)).toEqual([]);
        expect(lines.slice(-2)).toEqual(['Guess:', expect.stringMatching(/^(Type pegs|Tab).* · help/)]);
        const legend = lines.slice(0, -2).filter((line) => line && !/│|word|Pins/.test(line));
        expect(legend.length).toBeLessThanOrEqual(1);
        expect(lines).toEqual(expect.arrayContaining(['Guess:', expect.stringMatching(`^ ?${count + 1}\\[`)]));
      },
    ),
  );
});

describe('the row being made', () => {
  function entered(board, draft, keys) {
    const rules = parseBoard(board);
    const field = codeField(rules, ['hint', 'best']);
    const pegs = [...draft].map((letter) => (letter === '.' ? null : parseCode(rules, letter.repeat(rules.pegs))[0]));
    const entry = keys.reduce((last, key) => field.press(last, key), { line: EMPTY_LINE, draft: pegs });
    const shown = field.making(entry).pegs.map((peg) => (peg === null ? '.' : rules.colors[peg].letter));
    return [shown.join(''), field.submit(entry)];
  }

  test.each([
    ['typing fills the slots that a bet left open', 'G.Y.', [{ text: 'or' }], ['GOYR', 'GOYR']],
    ['typing a whole row takes the place of a bet', 'G.Y.', [{ text: 'bbnn' }], ['BBNN', 'bbnn']],
    ['erasing what was typed brings the bet back', 'G.Y.', [{ text: 'bbn' }, 'erase-before'], ['G.Y.', 'GY']],
    ['typing goes into the slot that was chosen', 'GOYR', ['left', 'left', { text: 'n' }], ['GONR', 'GONR']],
    ['typing writes over a full row from the left, but a part is no guess', 'GOYR', [{ text: 'n' }], ['NOYR', 'n']],
    ['a half-typed name is its color', '....', [{ text: 'red yell' }], ['RY..', 'red yell']],
    ['a word is no pegs', '....', [{ text: 'best' }], ['....', 'best']],
    ['erasing with nothing typed takes the last peg', 'GO..', ['backspace'], ['G...', 'G']],
  ])('%s', (_, draft, keys, expected) => {
    expect(entered('classic', draft, keys)).toEqual(expected);
  });
});
