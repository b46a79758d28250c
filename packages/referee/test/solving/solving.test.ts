import { parseBoard, parseClue } from '@codebreaker/engine';
import { questionsOf } from '@codebreaker/engine/riddle/draft';
import { inWords } from '@codebreaker/messages';
import { expect, test } from 'vitest';
import { writeProblem } from '../../src/solving/problem.ts';
import { Solving } from '../../src/solving/solving.ts';

const mini = parseBoard('mini');
const shown = ({ problem }) => `${problem.rules.key} ${writeProblem(problem).rows}`.trim();
const tab = (text = null) => ({ read: () => text, write: (value) => (text = value) });

function opened(board, rows, memory = tab()) {
  const solving = new Solving(mini, memory);
  solving.open({ board, rows });
  return solving;
}

test('Undo takes back each action in turn, also after a reload, and then the rows of the link', () => {
  const memory = tab();
  const before = opened('classic', 'GGBB=1,0 RRYY=0,1', memory);
  const edited = parseClue(before.problem.rules, 'GGBB=2,0');
  before.enter(edited, 1);
  before.enter(edited, 1);
  before.setRows([]);
  before.pickBoard(parseBoard('lock'));

  const solving = opened('lock', '', memory);
  const seen = [];
  while (solving.canUndo) {
    solving.undo();
    seen.push(shown(solving));
  }
  expect(seen).toEqual([
    'classic',
    'classic GGBB=2,0 RRYY=0,1',
    'classic GGBB=1,0 RRYY=0,1',
    'classic GGBB=1,0',
    'classic',
  ]);
});

test.each([
  ['damaged', tab('{"')],
  ['blocked', { read: () => JSON.parse(''), write: () => JSON.parse('') }],
])('Undo works when storage is %s', (_, memory) => {
  const solving = new Solving(mini, memory);
  solving.paste({ text: '123=1,0', answers: [] });
  solving.undo();
  expect(shown(solving)).toBe('mini');
});

test('a bad row in a link costs only itself', () => {
  const solving = new Solving(mini);
  const faults = solving.open({ board: 'classic', rows: 'GGBB=1,0 GG=1,0 RRYY=0,1' });
  expect(shown(solving)).toBe('classic GGBB=1,0 RRYY=0,1');
  expect(inWords(faults)).toEqual([{ row: 2, cause: expect.stringContaining('2 pegs') }]);
});

test.each([
  ['classic', 'GBRY=1,0 NNOO=0,1 YYRG=0,2', 'box', 'box GBRY=1,0 YYRG=0,2', [2]],
  ['lock', '123=1,0', 'mini', 'mini', [1]],
])('rows on %s, %s, are on %s only %j', (board, rows, other, kept, lost) => {
  const solving = opened(board, rows);
  solving.moveTo(parseBoard(other));
  expect([shown(solving), solving.lost]).toEqual([kept, lost]);
});

test("a riddle's legal rows outlast a reload, and the others return with its own board, answers and all", () => {
  const memory = tab();
  const before = new Solving(mini, memory);
  const text = '1123: uno giusto\n4567 0A1B';
  const [{ about }] = questionsOf(before.draft({ text, answers: [] }));
  before.paste({ text, answers: [{ about, feedback: { correct: 1, misplaced: 0 } }] });
  const own = before.problem.rules;
  before.moveTo(parseBoard('bulls'));

  const solving = new Solving(mini, memory);
  expect(shown(solving)).toBe('bulls 4567=0,1');
  solving.moveTo(own);
  expect(shown(solving)).toBe(`${own.key} 1123=1,0 4567=0,1`);
});
