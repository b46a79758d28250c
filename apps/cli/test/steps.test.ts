import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { newPlayer } from './terminal.ts';

const EXPLAIN = 'explain --board classic BBOO=0,0 ROBY=0,2';

test('a terminal draws a step on its row, in place of saying its premises', async () => {
  const { out } = await newPlayer().type(EXPLAIN, [], { tty: true, env: {} });
  const shown = stripVTControlCharacters(out);
  expect(shown).toContain('2› R ○ -O-  -B-   Y ○ │ ○W ○W ·O ·O');
  expect(shown).toMatch(/○ earns a W pin .*-X- out/);
  expect(shown).not.toContain('We know that');
});

test.each([false, true])('in plain lines the premises are said (a dumb terminal: %s)', async (tty) => {
  const { out } = await newPlayer().type(EXPLAIN, [], { tty });
  expect(out).toContain('We know that blue and orange are out. Row 2 has 2 pins.');
  expect(out).not.toContain('After a peg');
});

test('JSON has marks and premises, and no peg as a number', async () => {
  const { steps } = await newPlayer().json(EXPLAIN);
  const step = steps.find(({ technique }) => technique === 'rest-are-in');
  expect(step.marks).toContainEqual({ row: 2, slot: 1, is: 'earns' });
  expect(step.premises).toContain('blue and orange are out');
  expect(step).not.toHaveProperty('lead');
});
