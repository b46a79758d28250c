import { createGame, parseBoard, parseCode } from '@codebreaker/engine';
import { say, textOf } from '@codebreaker/messages';
import { expect, test } from 'vitest';
import { describeChange } from '../../src/play/news.ts';

const rules = parseBoard('classic');
const fresh = createGame({ id: 'a', rules, origin: 'random', startedOn: '2026-03-01' }, parseCode(rules, 'ROGG'));
const begun = fresh.guess(parseCode(rules, 'NRGO'));

test.each([
  [begun, { kind: 'opened' }, 'Now playing classic.'],
  [fresh, { kind: 'caught-up' }, ''],
  [begun, { kind: 'moved' }, 'Row 1: Brown, Red, Green, Orange. 1 correct, 2 misplaced.'],
  [begun, { kind: 'moved', hint: { text: say('coach.remaining', { count: 2 }) } }, '2 codes still fit every row.'],
  [
    begun.guess(parseCode(rules, 'ROGG')),
    { kind: 'moved' },
    'Row 2: Red, Orange, Green, Green. 4 correct, 0 misplaced. Game over: won in 2 guesses.',
  ],
])('a screen reader is told what has changed (%#)', (game, change, news) => {
  expect(textOf(describeChange(game, change))).toBe(news);
});
