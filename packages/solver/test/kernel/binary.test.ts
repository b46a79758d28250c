import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { BINARY_MODULE, compileKernel } from '../../kernel/compile.js';

test('the committed kernel is what its source compiles to; if not, run `pnpm kernel`', async () => {
  expect(await readFile(BINARY_MODULE, 'utf8')).toBe(await compileKernel());
});
