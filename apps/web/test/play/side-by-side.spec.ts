import { expect } from '@playwright/test';
import { button, expectAccessible, miss, pause, play, test, unfold } from '../site.ts';

const NAME = '<b>Ada</b>';
const card = (page) => page.getByRole('region', { name: 'Game', exact: true });
const linkIn = async (part) => /http\S+/.exec(await part.getByLabel('Text to share').inputValue())[0];

test("a friend's game shows only after one's own, and the link back shows both to its sender", async ({
  page,
  browser,
}) => {
  await page.context().grantPermissions(['clipboard-write']);
  await page.setViewportSize({ width: 1280, height: 640 });
  await page.goto('./?board=classic');
  const secret = await miss(page, 2);
  await play(page, secret);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Name in the link')).toBeInViewport({ ratio: 0.9 });
  const unsigned = await linkIn(page);
  await page.getByLabel('Name in the link').fill(NAME);
  await expect.poll(() => linkIn(page)).not.toBe(unsigned);
  const link = await linkIn(page);

  const device = await browser.newContext();
  const friend = await device.newPage();
  await friend.goto(`${link.replace('&', '&amp;')}_`);
  await expect(friend.getByText("you will see your friend's game")).toBeVisible();
  await play(friend, secret === 'GGGG' ? 'BBBB' : 'GGGG');
  await expect(friend.getByText(/Ada|chose/)).toHaveCount(0);
  await friend.goto(link.replace(/&vs=.*/, ''));
  await play(friend, secret);
  await expect(card(friend).getByRole('heading', { name: /^You chose better/ })).toBeVisible();
  await friend.reload();
  await expect(card(friend).getByRole('group', { name: NAME }).locator('tbody tr')).toHaveCount(3);
  await expect(card(friend).getByRole('table')).toHaveCount(2);
  await button(friend, 'Send your game back').click();
  const back = await linkIn(card(friend));
  await device.close();

  await page.goto(back);
  await expect(card(page).getByRole('heading', { name: /^Your friend chose better/ })).toBeVisible();
  await expect(button(page, 'Send your game back')).toHaveCount(0);
  await page.getByText("The coach's own game").click();
  await page.getByText('Choices and luck').press('Enter');
  await expect(page.getByText('The coach: choices cost 0.00 guesses')).toBeVisible();
  await expectAccessible(page);

  const phone = await browser.newPage();
  const ownGame = card(phone).getByRole('group', { name: 'The first player' });
  await phone.goto(back);
  await button(phone, 'Show it now').click();
  await pause(phone);
  await button(phone, 'Give up, and look').click();
  await expect(ownGame).toContainText('Won in 3 guesses');
  await phone.goto(back);
  await expect(ownGame).toContainText('Won in 3 guesses');
  await phone.close();

  const third = await browser.newPage();
  await third.goto(back);
  await button(third, 'Show it now').waitFor();
  await play(third, secret);
  await expect(button(third, 'Show it now')).toHaveCount(0);
  await third.close();
});

test("damaged rows leave the challenge playable, and the terminal's command brings whole ones", async ({ page }) => {
  const rows = '1R9X6K8Y1CRYEV3S6QG4MHXK9QC';
  await page.goto(`./?game=A7RVXE6F4CTK&vs=${rows.slice(0, -1)}`);
  await expect(page.getByText(/rows in that link are damaged/)).toBeVisible();
  await play(page, 'ROGG');
  await expect(page.getByText('You won in 1 guess')).toBeVisible();
  await expect(card(page).getByRole('table')).toHaveCount(1);

  await unfold(page, 'Other ways to play');
  await page.getByLabel('ID or link').fill(`codebreaker play --game A7RVXE6F4CTK --vs ${rows}`);
  await page.keyboard.press('Enter');
  await expect(card(page).getByRole('group', { name: 'Ada' })).toContainText('Won in 4 guesses');
});
