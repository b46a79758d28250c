import { expect } from '@playwright/test';
import { button, expectAccessible, expectSpoken, rows, test } from '../site.ts';

const PADLOCK = './?view=solver&board=lock&rows=682=1,0+614=0,1+206=0,2+738=0,0+780=0,1';

const card = (page) => page.getByRole('region', { name: 'Proof' });
const step = (page) => card(page).locator('.step');
const litRows = (page) => rows(page).and(page.locator('.marked')).locator('td:first-child');

test('the solver steps through a proof, lighting the rows and cells of each step', async ({ page }) => {
  await page.goto(PADLOCK);
  await button(page, 'Show me why').click();
  await expectSpoken(step(page)).toContain('Rows 2 and 3 have no black key peg');
  await expect(card(page).getByRole('table')).toBeInViewport({ ratio: 1 });
  await expect(litRows(page)).toHaveText(['3', '2']);

  await button(page, 'Next step').press('Enter');
  await expect(step(page)).toContainText('So 6 is out.');
  await expect(litRows(page)).toHaveText(['1']);
  await expect(rows(page).locator('[data-mark="out"]')).toHaveText(['6', '6', '6']);
  await expect(card(page).locator('.cell.claimed')).toHaveText(['×', '×', '×']);
  await expect(step(page).getByRole('link', { name: 'In place or out' })).toHaveAttribute(
    'href',
    './?view=train&lesson=in-place-or-out',
  );
  await expectAccessible(page);

  for (let press = 0; press < 10; press++) await page.keyboard.press('Enter');
  await expect(step(page).getByRole('img', { name: '0, 4, 2' })).toBeVisible();
  await expect(card(page).locator('.cell .peg')).toHaveText(['0', '2', '4']);
  await expect(button(page, 'Next step')).toBeFocused();

  await button(page, 'Show me why').click();
  await expect(litRows(page)).toHaveCount(0);
});

test('a supposition is taken back when it closes', async ({ page }) => {
  await page.goto('./?view=solver&board=classic&rows=GONR=2,1+RYBB=2,0');
  await button(page, 'Show me why').click();
  await expectSpoken(step(page)).toContain('Suppose that red is out.');
  const count = card(page).getByRole('row', { name: /^Red/ }).locator('.count');
  await expect(count).toHaveText('out');
  await expect(page.locator('.tray.supposed [data-mark="out"]')).toHaveText(['R', 'R']);
  while (!(await step(page).locator('.inset').textContent()).includes('What we supposed was wrong')) {
    await button(page, 'Next step').press('Enter');
  }
  await expect(count).toHaveText('1 or more');
  await expect(page.locator('.supposed, [data-mark="out"]')).toHaveCount(0);
  await expect(card(page).locator('.cell .peg')).toHaveCount(0);
});

test('a conflict has a proof too, which follows a correction', async ({ page }) => {
  await page.goto('./?view=solver&board=classic&rows=GGGG=2,0+RRGG=0,0');
  await button(page, 'Show me why').click();
  for (let press = 0; press < 2; press++) await button(page, 'Next step').press('Enter');
  await expect(step(page)).toContainText('Rows 1 and 2 cannot both be right.');
  await button(page, 'Change row 1 to 0 correct, 0 misplaced').press('Enter');
  await expectSpoken(step(page)).toContain('green and red are out');
});

test('rows that are compared are lined up as they were played, with the pegs that differ picked out', async ({
  page,
}) => {
  await page.goto('./?view=solver&board=classic&rows=RNOY=1,2+YRGN=1,1');
  await button(page, 'Show me why').click();
  await expect(step(page)).toContainText('Compare the pegs');
  await expect(step(page).locator('.line-up .code')).toHaveText([/Y\s*R\s*G\s*N/, /R\s*N\s*O\s*Y/]);
  await expect(step(page).locator('.apart')).toHaveText(['G', 'O']);
});
