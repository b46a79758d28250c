import { parseCode } from '@codebreaker/engine';
import { expect, test, vi } from 'vitest';
import { playedIn } from '../src/index.ts';
import { JOBS } from '../src/jobs.ts';
import { challenge, mini, miss, newDevice, win } from './device.ts';

function newWindow(graderJobs = JOBS) {
  const spiesOn = (jobs) => Object.fromEntries(Object.entries(jobs).map(([name, job]) => [name, vi.fn(job)]));
  const [coach, grader] = [spiesOn(JOBS), spiesOn(graderJobs)];
  const rowsGraded = () => grader.gradeAhead.mock.calls.map(([, clues]) => clues.length);
  return { referee: newDevice().newWindow(coach, grader), coach, grader, rowsGraded };
}

test('each row goes to the grader once, and the review and the figure for perfect play come from there', async () => {
  const { referee, coach, grader, rowsGraded } = newWindow();
  const session = await miss(referee.start(challenge('ROGG')));
  await session.hint();
  await win(session, 2);
  const review = await referee.reviews.ofEnded(session.state.game);
  expect(rowsGraded()).toEqual([1, 2]);
  expect(review.rows.map(({ hinted }) => hinted)).toEqual([undefined, true, undefined]);
  expect(await referee.reviews.parOf(session.state.game.rules)).toBe(5625 / 1296);
  expect([grader.finishReview, grader.giveHint, coach.review].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
});

test("a match's games are graded in the same way", async () => {
  const { referee, coach, rowsGraded } = newWindow();
  const session = referee.matches.prepare({ rules: mini, players: [{ name: 'Ada' }, { name: 'Bob' }], length: 2 })();
  for (const text of 'RGB RRR RGB WWW RRR BBB WWW'.split(' '))
    await session.play({ kind: 'code', code: parseCode(mini, text) });
  expect(await referee.matches.figuresOf(session.state.match)).toHaveLength(2);
  expect(rowsGraded()).toEqual([1, 1, 2]);
  expect(coach.review).not.toHaveBeenCalled();
});

test('if the grader fails, the coach reviews the game', async () => {
  const fail = () => Promise.reject(new Error('It did not load.'));
  const { referee, coach } = newWindow({ gradeAhead: fail, finishReview: fail });
  const session = referee.start(challenge('ROGG'));
  await win(session, 2);
  expect((await referee.reviews.of(playedIn(session.state.game))).rows).toHaveLength(2);
  expect(coach.review).toHaveBeenCalledOnce();
});
