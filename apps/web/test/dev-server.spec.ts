import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { createServer } from 'vite';
import { button, challenge, play, test } from './site.ts';

test('`pnpm web` serves the game, its words and its coach', async ({ page }, testInfo) => {
  const server = await createServer({
    root: fileURLToPath(new URL('..', import.meta.url)),
    cacheDir: testInfo.outputPath('cache'),
    server: { host: '127.0.0.1', port: 0, watch: null, ws: false },
    logLevel: 'error',
  });
  try {
    await server.listen();
    await page.goto(server.resolvedUrls.local[0] + challenge('ROGG'));
    await play(page, 'YYYY');
    await button(page, 'Hint').click();
    await expect(page.getByRole('region', { name: 'Coach' })).toContainText('Row 1 has no key pegs');
  } finally {
    await page.close();
    await server.close();
  }
});
