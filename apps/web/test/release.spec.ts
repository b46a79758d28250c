import { readFileSync } from 'node:fs';
import { parseBoard } from '@codebreaker/engine';
import { expect } from '@playwright/test';
import { play, rows, slot, test } from './site.ts';

const { links } = JSON.parse(readFileSync(new URL('../../../test/frozen/d01dbfd.json', import.meta.url), 'utf8'));

for (const { link, board, code, rows: count } of links) {
  test(`the released link ${link} keeps its meaning`, async ({ page }) => {
    const { pegs, colors } = parseBoard(board);
    await page.goto(`./${link}`);
    if (count) return expect(rows(page)).toHaveCount(count);
    await expect(slot(page, pegs).getByRole('option')).toHaveCount(colors.length + 1);
    if (!code) return;
    await play(page, code);
    await expect(page.getByText('You won in 1 guess')).toBeVisible();
  });
}
