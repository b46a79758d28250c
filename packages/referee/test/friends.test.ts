import { inWords, textOf } from '@codebreaker/messages';
import { expect, test } from 'vitest';
import { describeFootnotes, describeVerdict, nameFriend, owesAnswer, rowsToShare } from '../src/index.ts';
import { leadersOf } from '../src/games/comparison.ts';
import { challenge, daily, miss, newDevice, win } from './device.ts';

const TODAY = daily('2026-12-25');
const newPlayer = () => newDevice().newWindow();

/** Opens a link, if there is one, and wins its code. */
async function play(player, guesses, rows = undefined, choice = TODAY) {
  if (rows) player.friends.receive(choice, rows);
  const session = player.open(choice);
  await win(session, guesses);
  return session.state.game;
}

function compareLatest(player, game) {
  const finished = player.friends.beside(game);
  return player.comparisons.compare(finished, finished.friends[0]);
}

test("a result that is shared on carries only its sender's game, so a third person just plays", async () => {
  const [ada, bob, cy] = [newPlayer(), newPlayer(), newPlayer()];
  const adas = await play(ada, 3);
  const bobs = await play(bob, 2, rowsToShare(adas, 'Ada'));
  const shared = rowsToShare(bobs, 'Bob');
  expect(cy.friends.receive(TODAY, shared).kind).toBe('waiting');
  expect(cy.friends.of(await play(cy, 4))).toMatchObject([{ name: 'Bob', answered: undefined }]);
  expect(cy.dailyStreak().current).toBe(1);
  expect(ada.friends.receive(TODAY, shared)).toMatchObject({ kind: 'played', friend: { name: 'Bob' } });
});

test("a link back that reaches a third person costs them nothing, and calls nobody else's rows theirs", async () => {
  const [ada, bob, cy] = [newPlayer(), newPlayer(), newPlayer()];
  const adas = await play(ada, 3);
  const bobs = await play(bob, 2, rowsToShare(adas, 'Ada'));
  const back = rowsToShare(bobs, 'Bob', bob.friends.of(bobs)[0]);
  expect(owesAnswer(adas, ada.friends.receive(TODAY, back).friend)).toBe(false);

  const { kind, played, friend } = cy.friends.receive(TODAY, back);
  const { sides } = await cy.comparisons.compare({ ...cy.friends.find(played), friends: [friend] }, friend);
  expect([kind, ...sides.map(({ who }) => who)]).toEqual(['elsewhere', 'answered', 'friend']);
  const own = await compareLatest(cy, await play(cy, 4));
  expect([own.sides[0].who, own.sides[0].played.guesses.length, cy.dailyStreak().current]).toEqual(['you', 4, 1]);
});

test('both friends read the same footnotes and the same verdict', async () => {
  const [ada, bob, code] = [newPlayer(), newPlayer(), challenge('ROGG')];
  const replay = ada.replay(await play(ada, 4, undefined, code));
  await win(replay, 2);
  const adas = replay.state.game;

  // A hint that no guess follows marks no row.
  bob.friends.receive(code, rowsToShare(adas, 'Ada'));
  const session = await miss(bob.open(code), 3);
  await session.play({ kind: 'hint' });
  await session.play({ kind: 'give-up' });
  const bobs = session.state.game;
  ada.friends.receive(code, rowsToShare(bobs, 'Bob', bob.friends.of(bobs)[0]));

  const [atAdas, atBobs] = [await compareLatest(ada, adas), await compareLatest(bob, bobs)];
  expect(inWords(describeFootnotes(atAdas))).toEqual(['You had seen the code before.', 'Bob had hints.']);
  expect(inWords(describeFootnotes(atBobs))).toEqual(['You had hints.', 'Ada had seen the code before.']);
  expect(textOf(describeVerdict(atAdas))).toMatch(/^You chose better/);
  expect(textOf(describeVerdict(atBobs))).toMatch(/^Ada chose better/);
});

test('friends without a name are numbered, and keep their numbers when a link is opened again', async () => {
  const ada = newPlayer();
  const own = await play(ada, 5);
  const links = [];
  for (const [guesses, name] of [[2], [3, 'Cy'], [4]]) links.push(rowsToShare(await play(newPlayer(), guesses), name));
  const named = () =>
    ada.friends.of(own).map((friend) => `${textOf(nameFriend(friend))}: ${friend.game.guesses.length}`);
  ada.friends.receive(TODAY, links[0]);
  expect(named()).toEqual(['Your friend: 2']);
  for (const rows of [links[1], links[2], links[0]]) ada.friends.receive(TODAY, rows);
  expect(named()).toEqual(['Friend 1: 2', 'Friend 2: 4', 'Cy: 3']);
});

test('a lead counts from a tenth of a guess', () => {
  expect(leadersOf({ cost: 0.2, luck: 0.09 }, { cost: 0.3, luck: 0 })).toEqual({ better: 0, luckier: undefined });
  expect(leadersOf({ cost: 0.2, luck: -1 }, { cost: 0.11, luck: 0 })).toEqual({ better: undefined, luckier: 1 });
});
