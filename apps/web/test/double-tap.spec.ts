import { expect } from '@playwright/test';
import { button, challenge, expectDraft, pause, play, rows, test, turnWarningsOn } from './site.ts';

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

async function middleOf(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Sets the events' own times, so that a slow machine cannot turn a double tap into two single ones. */
async function doubleTap(page, target, between, gap = 0.2) {
  const [x, y] = await middleOf(target);
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async (timestamp, slip) => {
    const touchPoints = [{ x: x + slip, y: y + slip }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 });
  };
  await tap(start, 0);
  await between?.([x, y]);
  await tap(start + gap, 3);
  await pause(page);
}

async function earnWarning(page) {
  await page.goto(challenge('GGGG'));
  await play(page, 'NNOO');
  await turnWarningsOn(page);
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.type('NGGG');
}

for (const [name, gap, count] of [
  ['a double tap on Submit does not play a guess past its warning', 0.2, 1],
  ['a second tap after a pause does', 0.7, 2],
]) {
  test(name, async ({ page }) => {
    await earnWarning(page);
    await doubleTap(page, button(page, 'Submit'), () => button(page, 'Play it anyway').waitFor(), gap);
    await expect(rows(page)).toHaveCount(count);
  });
}

test('nor does a held Enter', async ({ page }) => {
  await earnWarning(page);
  await page.keyboard.down('Enter');
  await button(page, 'Play it anyway').waitFor();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(rows(page)).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveCount(2);
});

test('a double tap on the last guess leaves the result, wherever New game turns up', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await play(page, 'NNNN NNNN NNNN NNNN NNNN');
  await page.keyboard.type('ROGG');
  await doubleTap(page, button(page, 'Submit'), async ([, y]) => {
    await button(page, 'New game').and(page.locator(':focus')).waitFor();
    const [, middle] = await middleOf(button(page, 'New game'));
    await page.evaluate((shift) => (document.body.style.marginTop = `${shift}px`), y - middle);
    expect((await middleOf(button(page, 'New game')))[1]).toBeCloseTo(y, -1);
  });
  await expect(page.getByText('You won in 6 guesses')).toBeVisible();
});

test('a double tap on Submit plays a row of held pegs once', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await button(page, 'Submit').waitFor();
  await page.keyboard.type('nhnhnhnh');
  await doubleTap(page, button(page, 'Submit'));
  await expect(rows(page)).toHaveCount(1);
});

test('a double tap on a correction in the solver leaves the next guess alone', async ({ page }) => {
  await page.goto('./?view=solver&rows=GGGG=2,0+RRGG=0,0');
  let suggestion;
  const draft = () =>
    page.getByRole('combobox', { name: /^Slot/ }).evaluateAll((all) => all.map(({ value }) => value).join(''));
  await doubleTap(page, button(page, 'Change row 2 to 3 correct, 0 misplaced'), async ([x, y]) => {
    await page.getByText(/still fit/).waitFor();
    suggestion = await draft();
    const [left, top] = await middleOf(button(page, suggestion[0] === 'O' ? 'Brown' : 'Orange'));
    await page.evaluate((shift) => (document.body.style.translate = shift), `${x - left}px ${y - top}px`);
  });
  expect(await draft()).toBe(suggestion);
});

test('a double tap on the picker neither closes it nor picks a board', async ({ page }) => {
  await page.goto('./');
  await doubleTap(page, page.getByRole('button', { name: /^Board:/ }), () => button(page, 'Use this board').waitFor());
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('quick repeats on a color, on Erase and on the next color all count', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await doubleTap(page, button(page, 'Red'));
  await button(page, 'Blue').dblclick();
  await expectDraft(page, 'RRBB');
  await button(page, 'Erase').click({ clickCount: 4 });
  await expectDraft(page, '....');
  const { x, y } = await button(page, 'Blue').boundingBox();
  for (const across of [-4, 4]) await page.touchscreen.tap(x + across, y + 22);
  await expectDraft(page, 'GB..');
});
