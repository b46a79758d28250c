import { expect, test } from 'vitest';
import { Memo } from '../../src/search/memo.ts';

test('a value belongs to one set at one depth', () => {
  const memo = new Memo();
  expect(memo.recall([1, 2, 3], 4, () => 'first')).toBe('first');
  expect(memo.recall([1, 2, 3], 4, () => 'again')).toBe('first');
  expect(memo.recall([1, 2, 3], 5, () => 'deeper')).toBe('deeper');
  expect(memo.recall([1, 2, 259], 4, () => 'other')).toBe('other');
});

test('a full memo forgets its small sets and keeps its large ones', () => {
  const memo = new Memo(4);
  for (const rows of [[1], [2], [3], [1, 2, 3], [4]]) memo.recall(rows, 9, () => 'old');
  expect(memo.recall([1, 2, 3], 9, () => 'new')).toBe('old');
  expect(memo.recall([1], 9, () => 'new')).toBe('new');
});
