import { expect, test } from 'vitest';
import { SheetHistory } from '../../src/solver/sheet-history.ts';
import { readSheet, writeSheet } from '../../src/solver/sheet.ts';

const sheet = (board, rows) => readSheet({ board, rows }).sheet;
const shown = (history) => Object.values(writeSheet(history.current)).join(' ').trim();

function tab(text = null) {
  return () => ({ getItem: () => text, setItem: (_, value) => (text = value) });
}

test('Undo takes back each action in turn, also after a reload, and then the rows of the link', () => {
  const storage = tab();
  const before = new SheetHistory(storage);
  before.open(sheet('classic', 'GGBB=1,0 RRYY=0,1'));
  before.push(sheet('classic', 'GGBB=2,0 RRYY=0,1'));
  before.push(sheet('classic', 'GGBB=2,0 RRYY=0,1'));
  before.push(sheet('classic', ''));
  before.push(sheet('lock', ''));

  const history = new SheetHistory(storage);
  history.open(sheet('lock', ''));
  const seen = [];
  while (history.canUndo) {
    history.undo();
    seen.push(shown(history));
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
  ['blocked', () => JSON.parse('')],
])('Undo works when storage is %s', (_, storage) => {
  const history = new SheetHistory(storage);
  history.open(sheet('mini', ''));
  history.push(sheet('lock', '123=1,0'));
  history.undo();
  expect(shown(history)).toBe('mini');
});

test('a bad row costs only itself', () => {
  const { sheet, faults } = readSheet({ board: 'classic', rows: 'GGBB=1,0 GG=1,0 RRYY=0,1' });
  expect(writeSheet(sheet).rows).toBe('GGBB=1,0 RRYY=0,1');
  expect(faults).toEqual([{ row: 2, cause: expect.stringContaining('2 pegs') }]);
});
