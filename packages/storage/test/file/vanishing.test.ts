import { existsSync, rmSync, statSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../places.ts';
import { fileAdapter } from '../../src/file/adapter.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, statSync: vi.fn(fs.statSync) };
});

test('a file that another process removes while it is being read counts as gone', () => {
  const adapter = fileAdapter(temporaryFolder());
  adapter.write('game.json', '{}');
  const path = adapter.where('game.json');
  const stats = statSync(path);
  vi.mocked(statSync).mockImplementationOnce(() => (rmSync(path), stats));
  expect(adapter.read('game.json')).toBeUndefined();
  expect(existsSync(path)).toBe(false);
});
