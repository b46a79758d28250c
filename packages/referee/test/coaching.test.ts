import { say, textOf } from '@codebreaker/messages';
import { expect, test } from 'vitest';
import { challenge, guess, newDevice } from './device.ts';

/** A game with its first hint open, and the means to tap a choice as an app would. */
async function asked(secret, ...guesses) {
  const session = newDevice().newWindow().open(challenge(secret));
  for (const code of guesses) await guess(session, code);
  await session.hint();
  const { coaching } = session;
  async function tap(slot) {
    const draft = coaching.pick(coaching.slide.question.choices.find((choice) => choice.slot === slot));
    if (draft) await session.hint('step', { draft });
    return textOf(coaching.slide.text);
  }
  return { session, coaching, tap };
}

const twoRows = () => asked('NGOO', [0, 1, 2, 3], [2, 2, 4, 5]);

test('a peg that stays is one tap, and one that moves is a tap and a slot', async () => {
  const { coaching, tap } = await twoRows();
  expect(await tap(3)).toBe('Which peg of row 2 got the white key peg?');
  expect(coaching.slide).toMatchObject({ tone: 'right', draft: [null, null, null, 5] });
  expect(await tap(2)).toBe('Say it was brown. Which slot does it move to?');
  await tap(0);
  expect(coaching.draft).toEqual([4, null, null, 5]);
});

test('after a wrong answer the question stays open, and the next answer takes its place', async () => {
  const { coaching, tap } = await twoRows();
  await tap(3);
  expect(await tap(0)).toBe(
    'Then red has to move, so it went to slot 3. Row 1 has no black key peg, so red cannot be in slot 3.',
  );
  expect(coaching.slide).toMatchObject({ tone: 'wrong', draft: [null, null, 2, 5] });
  expect(coaching.next).toBe('show');
  await tap(2);
  await tap(0);
  expect(coaching.draft).toEqual([4, null, null, 5]);
});

test.each([0, 1, 2, 3])('a player who has picked peg %i is shown a slot for it, also after a reload', async (peg) => {
  const device = newDevice();
  const session = device.newWindow().open(challenge('RGNN'));
  await guess(session, [0, 1, 2, 3]);
  await session.hint();
  session.coaching.pick(session.coaching.slide.question.choices[peg]);
  const { hint } = await session.hint();
  expect(hint.draft.filter((color) => color !== null)).toEqual([peg]);

  const reloaded = device.newWindow().open(challenge('RGNN'));
  await reloaded.recallHints();
  expect(reloaded.coaching.draft).toEqual(hint.draft);
});

test('after a wrong slot the same peg is asked for, and shown, in another', async () => {
  const { session, coaching, tap } = await asked('YRGN', [0, 1, 2, 3], [2, 4, 5, 5]);
  await tap(2);
  await tap(0);
  expect(coaching.slide).toMatchObject({ tone: 'wrong', question: { kind: 'where' } });
  expect(coaching.slide.question.choices.map(({ slot }) => slot)).toEqual([1, 3]);
  const { hint } = await session.hint('step', { draft: coaching.draft });
  expect(hint.draft.filter((color) => color !== null)).toEqual([2]);
});

test('of a row that has all the right pegs, only a slot is asked for, and Show me moves that peg', async () => {
  const { session, coaching, tap } = await asked('YRBG', [0, 1, 2, 3], [4, 0, 5, 5]);
  expect(coaching.slide).toMatchObject({ text: { key: 'coach.ask.where' }, question: { kind: 'where' } });
  const slots = () => coaching.slide.question.choices.map(({ slot, color }) => [color, slot]);
  expect(slots()).toEqual([
    [0, 1],
    [0, 2],
    [0, 3],
  ]);
  await tap(1);
  expect([coaching.slide.tone, slots()]).toEqual([
    'wrong',
    [
      [0, 2],
      [0, 3],
    ],
  ]);
  const { hint } = await session.hint('step', { draft: coaching.draft });
  expect(hint.draft.filter((color) => color !== null)).toEqual([0]);
});

test('an answer that was wrong is not offered again', async () => {
  const { coaching, tap } = await twoRows();
  await tap(3);
  await tap(0);
  expect(coaching.slide.question.choices.map(({ color }) => color)).toEqual([4]);
});

test('a peg that is picked as out is judged without being placed', async () => {
  const { session, coaching } = await asked('BGOY', [0, 1, 2, 4], [0, 1, 3, 4]);
  expect(coaching.slide.drawing.reading).toBe('compared');
  const { choices } = coaching.slide.question;
  expect(coaching.pick(choices.find(({ color }) => color === 3))).toBeUndefined();
  expect(textOf(coaching.slide.text)).toBe('Row 2 scored more with yellow, so that one is in the code.');
  await session.hint('step', { draft: coaching.pick(choices.find(({ color }) => color === 2)) });
  expect(coaching.slide).toMatchObject({ tone: 'right', draft: [null, null, null, null], step: {} });
});

test('the count leaves the question open', async () => {
  const { session, coaching } = await twoRows();
  await session.hint('count');
  expect([coaching.aside.text, coaching.next]).toEqual([say('coach.remaining', { count: 30 }), 'show']);
  expect((await session.hint()).hint.kind).toBe('bet');
  expect(coaching.aside).toBeUndefined();
});
