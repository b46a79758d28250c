import { expect, test } from 'vitest';
import { newPlayer } from './terminal.ts';

const now = '2026-12-25T16:55';

test('daily shows the streak, the time left and the month, and how to play a day', async () => {
  const player = newPlayer();
  await player.type('play --daily', ['2', 'GOGN'], { now });
  await player.type('play --daily 2026-12-24', ['2', 'GGGG', 'quit'], { now });
  const { out } = await player.type('daily', [], { now });
  expect(out).toContain('Daily streak: 1 day (best 1). Next in 7 h 5 min.');
  expect(out).toContain('\n 21   22   23   24x  25*  26   27\n');
  expect(out).toContain('play --daily 2026-12-23\n');
  for (const command of ['daily', 'daily 2026-02'])
    expect((await player.type(command, [], { now })).out).toContain("Today's code (won): ");
  const { days } = JSON.parse((await player.type('daily 2026-02 --json', [], { now })).out);
  expect([days.length, days[0]]).toMatchObject([28, { date: '2026-02-01', code: 'open' }]);
});

test.each([
  ['2026-13', 'Write YYYY-MM'],
  ['2026-12-01', 'play --daily 2026-12-01'],
])('daily %s says what to type instead', async (month, advice) => {
  expect(await newPlayer().type(['daily', month])).toMatchObject({ status: 2, err: expect.stringContaining(advice) });
});
