import { afterEach, expect, test, vi } from 'vitest';
import { startKernel } from '../../src/kernel/instance.ts';

afterEach(() => vi.unstubAllGlobals());

function Instance() {
  throw new RangeError('WebAssembly.Instance(): Out of memory');
}

test.each([
  ['switched off', undefined],
  ['memory limit', { Module: WebAssembly.Module, Instance }],
])('a kernel that cannot start says why: %s', (words, stub) => {
  vi.stubGlobal('WebAssembly', stub);
  expect(() => startKernel({})).toThrow(
    expect.objectContaining({ name: 'SolverError', message: expect.stringContaining(words) }),
  );
});
