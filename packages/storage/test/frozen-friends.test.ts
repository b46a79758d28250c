import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileAdapter } from '../src/file/adapter.ts';
import { openStore, temporaryFolder } from './places.ts';

test("version 1 of a friend's game opens whole", () => {
  const folder = temporaryFolder();
  cpSync(new URL('frozen/v1-friends/folder', import.meta.url), folder, { recursive: true });
  const store = openStore(fileAdapter(folder));
  expect(store.friends.read()).toEqual([
    { id: 'A7RVXE6F4CTK', rows: '1R9X6K8Y1CRYEV3S6QG4MHXK9QC', openedAt: '2026-12-29T21:53:37.123Z' },
  ]);
  expect(store.reports).toEqual([]);
});
