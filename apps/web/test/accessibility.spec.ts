import { expect } from '@playwright/test';
import { button, challenge, expectAccessible, openRow, play, test, unfold, win } from './site.ts';

const SCREENS = {
  light: { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
  'dark, at 320 px': { colorScheme: 'dark', viewport: { width: 320, height: 640 } },
};

for (const [name, options] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(options);

    test('the largest game, its hint, its tools and its dialogs', async ({ page }) => {
      await page.goto(challenge('KKKKKKK', '7x10'));
      await play(page, 'GBRYNOP');
      await page.keyboard.type('whckx');
      await button(page, 'Green is out').click();
      await button(page, 'Hint').click();
      await expect(page.getByRole('region', { name: 'Coach' })).toBeVisible();
      await expectAccessible(page);
      await unfold(page, 'Other ways to play');
      await unfold(page, 'More help');
      for (const opener of [/^Board:/, /^Pick a code/]) {
        await page.getByRole('button', { name: opener }).click();
        await expectAccessible(page);
        await page.keyboard.press('Escape');
      }
      await button(page, 'Hold').click();
      await expectAccessible(page);
      await button(page, 'Give up').click();
      await expectAccessible(page);
      await button(page, 'Yes, give up').press('Enter');
      await openRow(page, 1);
      await expectAccessible(page);
    });

    test('the review of a Blunder that won', async ({ page }) => {
      await page.goto(challenge('NNNN'));
      await play(page, 'GGGG GGGG NNNN');
      await openRow(page, 3);
      await expect(page.getByText('It won, but that took luck.')).toBeAttached();
      await expectAccessible(page);
    });

    test('a new game, a record with its review, and the stats', async ({ page }) => {
      await page.goto('./');
      await button(page, 'Submit').click();
      await expectAccessible(page);
      await win(page, 3);
      await button(page, 'Share').click();
      await expect(page.getByText("The coach's own game")).toBeVisible();
      await expectAccessible(page);
      await page.goto('./?view=stats');
      await expect(page.getByText('Past games')).toBeVisible();
      await expectAccessible(page);
    });

    for (const [link, text] of [
      ['./?daily=2024-02-29', 'Best streak:'],
      ['./?game=oops', 'That link does not work'],
      ['./?view=solver', 'Best guess'],
      ['./?view=solver&rows=GGGG=2,0+RRGG=0,0', 'No code fits'],
      ['./?view=review&secret=ROGG&guesses=GGGG-GGGG-ROGG', "The coach's own game"],
      ['how-to-play.html', 'The five openings'],
    ]) {
      test(link, async ({ page }) => {
        await page.goto(link);
        await expect(page.getByText(text)).toBeVisible();
        await expectAccessible(page);
      });
    }
  });
}
