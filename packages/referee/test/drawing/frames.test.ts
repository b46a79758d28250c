import { expect, test } from 'vitest';
import { framesOf } from '../../src/drawing/frames.ts';

test('a supposition opens and closes, and what followed from it is forgotten once it has closed', () => {
  const supposition = { suppose: 'supposed', steps: [{ claims: ['followed'] }, { claims: [] }], claims: ['opposite'] };
  const frames = framesOf([{ claims: ['first'] }, supposition, { claims: ['last'] }]);
  expect(frames.map(({ opens, within, known }) => [opens, within.length, known.join(' ')])).toEqual([
    [false, 0, 'first'],
    [true, 0, 'first supposed'],
    [false, 1, 'first supposed followed'],
    [false, 1, 'first supposed followed'],
    [false, 0, 'first opposite'],
    [false, 0, 'first opposite last'],
  ]);
});
