import { readFile } from 'node:fs/promises';
import { formatCode, parsePuzzleId, parseRiddle } from '@codebreaker/engine';
import { JOBS } from '@codebreaker/referee/jobs';
import { makeSheet, sheetPage } from '@codebreaker/referee/print';
import { listCandidates } from '@codebreaker/solver';
import { expect } from '@playwright/test';
import { button, expectAccessible, pause, slot, test, unfold } from './site.ts';

const answersOf = ({ rules, clues }) => listCandidates(rules, clues).map((code) => formatCode(rules, code));
const paper = (page) => page.frameLocator('iframe');
const heading = (page, name) => page.getByRole('heading', { name });

async function press(page, name) {
  await pause(page);
  await button(page, name).click();
}

async function makeRiddle(page, answer, level) {
  await page.getByLabel('The answer').fill(answer);
  await page.getByRole('combobox', { name: 'Level' }).selectOption(level);
  await press(page, 'Make the riddle');
}

async function shared(page, name) {
  await press(page, name);
  return page.getByLabel('Text to share').inputValue();
}

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  return readFile(await download.path(), 'utf8');
}

/** The text that the browser lays out when it prints the page. */
async function printed(page) {
  await page.emulateMedia({ media: 'print' });
  const browser = await page.context().newCDPSession(page);
  const { documents, strings } = await browser.send('DOMSnapshot.captureSnapshot', { computedStyles: [] });
  await page.emulateMedia({ media: null });
  const texts = documents[0].layout.text.map((index) => strings[index] ?? '');
  return texts.join(' ').replace(/\s+/g, ' ').trim();
}

test('a riddle for an answer is passed on in words, as a link and as a card', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('./?view=train');
  await unfold(page, 'play, make or print');
  await pause(page);
  await page.getByRole('link', { name: 'A riddle for my answer' }).click();
  await makeRiddle(page, '4719', '3');
  await expect(heading(page, 'Level 3, for 4719')).toBeInViewport();
  const { rules, rows } = parseRiddle(await shared(page, 'Copy the clues'));
  expect(answersOf({ rules, clues: rows.map(({ clue }) => clue) })).toEqual(['4719']);
  await expect(page.getByText(/paste it to a friend/i)).toBeInViewport({ ratio: 1 });
  const first = await shared(page, 'Copy a link');
  await expectAccessible(page);

  await press(page, 'Another');
  await expect(page.getByLabel('Text to share')).toBeHidden();
  const link = await shared(page, 'Copy a link');
  expect(link).not.toBe(first);
  expect(answersOf(parsePuzzleId(link))).toEqual(['4719']);
  expect(new URL(page.url()).search).toBe('?view=make');

  await page.reload();
  await expect(page.getByLabel('The answer')).toHaveValue('4719');
  await press(page, 'Print a card');
  await expect(button(page, 'Print')).toBeInViewport({ ratio: 1 });
  await page.getByLabel('A title, if you like').fill('<i>Happy</i> birthday');
  await expect(paper(page).getByRole('heading')).toHaveText('<i>Happy</i> birthday');
  expect(await downloaded(page)).not.toMatch(/\b4719\b|PUZ/);
  await page.getByLabel('Add a QR code').check();
  await expect(paper(page).getByRole('link')).toHaveAttribute('href', link);

  await page.goto(link);
  await slot(page, 1).waitFor();
  await page.keyboard.type('4719');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Congratulations!')).toBeVisible();
  await page.goto('./?view=puzzles');
  await expect(page.getByText('Your level is 1.')).toBeVisible();
});

test('the riddle that is shown and printed follows the form, which is never printed', async ({ page }) => {
  await page.goto('./?view=make');
  await page.getByLabel('The answer').fill('BOB');
  await page.getByLabel('These are letters').check();
  await press(page, 'Make the riddle');
  await expect(heading(page, 'for BOB')).toBeVisible();
  expect(await printed(page)).toMatch(/^Can you crack the code\?.*3 letters/);
  expect(await printed(page)).not.toMatch(/for BOB|The answer/);

  await page.getByLabel('The answer').fill('47x9');
  await expect(button(page, 'Another')).toBeHidden();
  expect(await printed(page)).toBe('There is nothing to print yet.');
  await press(page, 'Make the riddle');
  await expect(page.getByText('"47x9" is not a code.')).toBeVisible();
  await makeRiddle(page, '12', '5');
  await expect(heading(page, 'Level 4, for 12')).toBeVisible();
  await expect(page.getByText('The nearest is level 4.')).toBeVisible();
});

test("a seed's sheet is the referee's, takes a title and proofs afterward, outlasts a reload, and prints on four pages", async ({
  page,
}) => {
  await page.goto('./?view=make');
  await page.getByRole('link', { name: 'make a sheet' }).click();
  const title = '<b>Year 6</b> & 7';
  await page.getByLabel('Seed').fill('1');
  await press(page, 'Make the sheet');
  await expect(heading(page, 'Your sheet')).toBeVisible();
  await page.getByLabel('A title').fill(title);
  await page.getByLabel('Put each proof in the key').check();
  await expect(paper(page).getByRole('heading', { level: 1 })).toHaveText(title);
  await expectAccessible(page);
  await page.reload();
  const file = await downloaded(page);
  const sheet = await makeSheet(JOBS, { seed: 1, hasProofs: true });
  const opener = { openingOf: (id) => new URL(`./?puzzle=${id}`, page.url()).href, qrCodeOf: () => [] };
  const withoutQrCodes = (source) => source.replace(/<a class="qr".*?<\/a>/gs, '');
  expect(withoutQrCodes(file)).toBe(withoutQrCodes(sheetPage(sheet, { title, opener })));
  const links = [...file.matchAll(/href="(.*?)"/g)].map(([, link]) => link);
  expect(links).toEqual(sheet.puzzles.map(({ id }) => opener.openingOf(id)));

  for (const format of ['A4', 'Letter']) {
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(4);
  }
});

test('too many puzzles are refused, and a long sheet shows its progress and can be stopped', async ({ page }) => {
  await page.goto('./?view=make&sheet');
  await page.getByLabel('How many').fill('201');
  await press(page, 'Make the sheet');
  await expect(page.getByText('from 1 to 200')).toBeVisible();
  await page.getByLabel('How many').fill('200');
  await page.getByLabel('From level').selectOption('5');
  await expect(page.getByLabel('To level')).toHaveValue('5');
  await press(page, 'Make the sheet');
  await expect(page.getByText(/^[1-9]\d* of 200$/)).toBeVisible();
  await press(page, 'Stop');
  await expect(button(page, 'Make the sheet')).toBeFocused();

  await page.getByLabel('How many').fill('2');
  await page.getByRole('combobox', { name: 'Puzzles' }).selectOption('nothing-there');
  await press(page, 'Make the sheet');
  await expect(page.getByText('2 puzzles for "Nothing there"')).toBeVisible();
  await expect(paper(page).getByRole('article')).toHaveCount(2);
});
