import { expect, test } from 'vitest';
import { newPlayer, seeded } from './terminal.ts';

const [monday, friday] = [{ now: '2026-12-21T12:00' }, { now: '2026-12-25T12:00' }];
const commandIn = (text, label = '') => new RegExp(`${label}codebreaker (.* --vs \\w+)`).exec(text)[1];
const { secret, miss } = seeded(3);

/** Ada wins a random game in three, the second row wasted, and shares it. */
async function shareGame() {
  const ada = newPlayer();
  await ada.type('play --seed 3', ['2', miss, miss, secret, 'Ada'], monday);
  return { ada, link: commandIn((await ada.type('share --name Ada', [], monday)).out) };
}

test("a friend's game waits through a resume and an import, and the link back shows both to its sender", async () => {
  const { ada, link } = await shareGame();
  const [bob, laptop] = [newPlayer(), newPlayer()];
  expect((await bob.type(link, ['2', miss], friday)).out).not.toMatch(/Ada|Side by side/);
  laptop.write('bob.json', (await bob.type('export')).out);
  await laptop.type('import bob.json');

  const { out } = await laptop.type('play --resume', ['2', secret], friday);
  expect(out).toContain('Side by side: You chose better.\n');
  expect(out).toMatch(/You +Ada\nWon in 2 guesses +Won in 3 guesses/);
  expect((await laptop.json('review')).friends).toMatchObject([{ name: 'Ada', guesses: [miss, miss, secret] }]);

  const back = commandIn(out, 'Send your game back: ');
  expect((await ada.type(back, [], friday)).out).toMatch(/Your friend chose better[^]*Won in 3 guesses +Won in 2/);
  await ada.type(commandIn((await laptop.type('share --name Bob')).out), [], friday);
  expect((await ada.json('review')).friends).toMatchObject([{ name: 'Bob' }]);
  expect(await ada.json('history')).toHaveLength(1);

  const phone = newPlayer();
  const look = commandIn((await phone.type(back, [], friday)).out, 'To look: ');
  expect(await phone.type(look.replace('--give-up ', ''), [], friday)).toMatchObject({ status: 1, out: '' });
  expect((await phone.type(look, [], friday)).out).toMatch(/Won in 3 guesses +Won in 2/);
  expect((await phone.type(back, [], friday)).out).toMatch(/Won in 3 guesses +Won in 2/);
  expect((await phone.type(link, ['2', secret], friday)).out).toContain('You have seen this code before');
});

test('the daily code is compared from a web link, also for a friend who has played it already', async () => {
  const [ada, bob] = [newPlayer(), newPlayer()];
  await ada.type('play --daily', ['2', 'GGBB', 'GOGN', ''], friday);
  await bob.type('play --daily', ['2', 'GGGG', 'quit'], friday);
  const [, rows] = /--daily 2026-12-25 --vs (\w+)/.exec((await ada.type('share', [], friday)).out);
  const { out } = await bob.type(['play', '--game', `https://a.example/?daily=2026-12-25&vs=${rows}`], [], friday);
  expect(out).toMatch(/Your friend chose better[^]*only the first row of each[^]*Send your game back/);
});

test('damaged rows leave the challenge playable', async () => {
  const { link } = await shareGame();
  const { status, out, err } = await newPlayer().type(link.slice(0, -2), ['2', secret]);
  expect([status, err]).toEqual([0, expect.stringContaining('damaged')]);
  expect(out).toContain('You won in 1 guess');
  expect(out).not.toContain('Side by side');
});

test("a random game that has the code by chance neither shows the friend's game nor stands in for the challenge", async () => {
  const { link } = await shareGame();
  const [before, after] = [newPlayer(), newPlayer()];
  await before.type('play --seed 3', ['2', secret, ''], monday);
  expect((await before.type(link, [], friday)).out).not.toContain('Ada');
  await after.type(link, [], friday);
  expect((await after.type('play --seed 3', ['2', secret, ''], friday)).out).not.toContain('Ada');
});

test("the maker of a challenge sees their friend's game beside the coach's", async () => {
  const { link } = await shareGame();
  const maker = newPlayer();
  await maker.type(`challenge ${secret}`);
  const look = commandIn((await maker.type(link)).out, 'To look: ');
  expect((await maker.type(look)).out).toMatch(/The coach +Ada/);
});

test("the coach's own game is its best guess at every row", async () => {
  const player = newPlayer();
  const review = `review --secret ${secret}`;
  const { coach } = await player.json(`${review} ${miss}`);
  const { rows } = await player.json(`${review} ${coach.join(' ')}`);
  expect([coach.at(-1), rows.map(({ best }) => best)]).toEqual([secret, coach]);
  expect((await player.type(`${review} ${miss} ${miss} ${secret} --coach`)).out).toContain('The coach chose better');
});
