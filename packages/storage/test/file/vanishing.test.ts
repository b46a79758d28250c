import fs, { existsSync, rmSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { spyOnBuiltin, temporaryFolder } from '../places.ts';
import { fileAdapter } from '../../src/file/adapter.ts';

test('a file that another process removes while it is being read counts as gone', () => {
  const adapter = fileAdapter(temporaryFolder());
  adapter.write('game.json', '{}');
  const path = adapter.where('game.json');
  const stats = statSync(path);
  spyOnBuiltin(fs, 'statSync').mockImplementationOnce(() => (rmSync(path), stats));
  expect(adapter.read('game.json')).toBeUndefined();
  expect(existsSync(path)).toBe(false);
});
