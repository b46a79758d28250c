import { parseCode } from '@codebreaker/engine';
import { review } from '@codebreaker/solver/coach';
import { expect, test } from 'vitest';
import { actionsAfter, cardOf, rowsToShare } from '../src/index.ts';
import { challenge, classic, daily, DODGER, giveUp, miss, newDevice, RANDOM, win } from './device.ts';

/** The first code is the secret. */
function cardFor(codes, hintedRows = []) {
  const [secret, ...guesses] = codes.split(' ').map((code) => parseCode(classic, code));
  return cardOf({ rules: classic, secret, guesses }, review(classic, secret, guesses, { hintedRows }));
}

async function cardAfter(player, { state: { game } }) {
  return player.cards.after(player.friends.beside(game), await player.reviews.ofEnded(game));
}

test('a habit is named with its row, which is offered again', () => {
  expect(cardFor('ROGG NRGO NBRG NYOR RGRO ROGG')).toEqual({
    remark: { kind: 'look-alikes', row: 4 },
    mends: 4,
    retry: 4,
    signs: ['Good', 'Good', 'Good', 'Slip', 'Cracked'],
  });
});

test.each([
  ['GGBR GGBR', [], { kind: 'lucky' }],
  ['NNNN NNNN', [], { kind: 'lucky' }],
  ['GOGN GGBR GOGN', [], { kind: 'good-guess', row: 1, before: 1296 }],
  ['ROGG NRGO NBRG NYOR GORO ROGG', [], { kind: 'worked-out', row: 4 }],
  ['ROGG NRGO NBRG NYOR', [], { kind: 'every-clue' }],
  ['ROGG NRGO GBGR', [], { kind: 'good-question', row: 2 }],
  ['ROGG NRGO NBRG NYOR GORO ROGG', [5], { kind: 'good-guess', row: 4 }],
  ['ROGG NRGO NBRG NYOR GORO ROGG', [4, 5], { kind: 'good-guess', row: 1 }],
  ['ROGG NRGO NBRG NYOR GORO ROGG', [4], { kind: 'worked-out', row: 4 }],
  ['ROGG NRGO NBRG NYOR GORO ROGG', [2, 3, 4, 5], { kind: 'try-alone' }],
  ['ROGG NRGO GBGR', [2], { kind: 'try-alone' }],
])("%s, with hints before the rows %j, is praised only for the player's own work", (codes, hintedRows, remark) => {
  expect(cardFor(codes, hintedRows).remark).toMatchObject(remark);
});

test('the shortest win against the dodger is called that', async () => {
  const player = newDevice().newWindow();
  const session = player.start(DODGER);
  const { guesses } = await player.comparisons.coachsGame({ rules: classic, secret: [0, 0, 0, 0], isDodged: true });
  for (const code of guesses) await player.guess(session, code);
  expect((await cardAfter(player, session)).remark.kind).toBe('shortest-win');
});

test('a player who gives up is encouraged and shown no verdicts, until they have won three games', async () => {
  const player = newDevice().newWindow();
  for (let wins = 0; wins <= 3; wins++) {
    const session = await miss(player.start(RANDOM), 3);
    await giveUp(session);
    const card = await cardAfter(player, session);
    if (wins < 3) expect(card).toEqual({ remark: { kind: 'try-a-hint' } });
    else expect(card).toMatchObject({ remark: { kind: 'repeated-row' }, signs: { length: 3 } });
    await win(player.start(RANDOM));
  }
});

test('the main button is Share after a daily win, the link back after a challenge, and else New game', async () => {
  const [ada, bob] = [newDevice().newWindow(), newDevice().newWindow()];
  async function actions(player, choice, end = win) {
    const session = player.open(choice);
    await end(session, 2);
    const { game } = session.state;
    if (player === ada) bob.friends.receive(choice, rowsToShare(game));
    return actionsAfter(game, player.friends.of(game)[0]);
  }
  expect(await actions(ada, daily('2026-12-25'))).toEqual(['share', 'new-game']);
  expect(await actions(bob, daily('2026-12-25'))).toEqual(['share', 'send-back', 'new-game']);
  expect(await actions(ada, challenge('ROGG'))).toEqual(['new-game', 'share']);
  expect(await actions(bob, challenge('ROGG'))).toEqual(['send-back', 'new-game', 'share']);
  expect(await actions(bob, daily('2026-12-24'), giveUp)).toEqual(['new-game', 'share']);
});

test('the number shows when the latest game has moved it', async () => {
  const player = newDevice().newWindow();
  async function moveAfter(rows) {
    const session = player.start({ origin: 'picked', rules: classic, secret: parseCode(classic, rows.at(-1)) });
    for (const row of rows) await player.guess(session, parseCode(classic, row));
    await cardAfter(player, session);
    return player.cards.numberMovedBy(session.state.game);
  }
  const moves = [];
  for (const secret of ['GGBR', 'RRYN', 'BBOG', 'YYGO']) moves.push(await moveAfter([secret]));
  expect(moves).toEqual([undefined, undefined, { before: undefined, after: expect.closeTo(4.34) }, undefined]);
  const { before, after } = await moveAfter(['GGGG', 'GGGG', 'NNOB']);
  expect(after - before).toBeGreaterThan(0.1);
});

test('the number shows its move even if older games were never reviewed', async () => {
  const player = newDevice().newWindow();
  const picked = { origin: 'picked', rules: classic, secret: parseCode(classic, 'GGBR') };
  for (let games = 0; games < 41; games++) await win(player.start(picked));
  const session = player.start(picked);
  await win(session, 6);
  await cardAfter(player, session);
  const { before, after } = await player.cards.numberMovedBy(session.state.game);
  expect(after - before).toBeGreaterThan(0.1);
});
