import { expect, test } from 'vitest';
import { parseInvitation, sharedRowsIn } from '../../src/game-request.ts';
import { parseCode } from '../../src/notation/code.ts';
import { parseBoard } from '../../src/rules.ts';
import { formatSharedRows, MARKS, MAX_SHARED_ROWS, readSharedRows } from '../../src/ids/shared-rows.ts';

const rules = parseBoard('classic');
const challenge = { rules, secret: parseCode(rules, 'ROGG') };
const game = (rows, mark = 7) => ({
  mark,
  guesses: rows.split(' ').map((row) => parseCode(rules, row)),
  hinted: true,
  isReplay: false,
});
const shared = { game: game('NRGO ROGG'), name: 'Zoë 🎲', answered: game('GGBB', 9) };
const SENT = '14ZMFJMCZ913PA2MH0N8DV9VZ5128674KH070B043';

test('rows that have been sent keep their meaning', () => {
  expect(formatSharedRows(challenge, shared)).toBe(SENT);
  for (const text of [SENT, SENT.toLowerCase(), `${SENT}).`, `${SENT}_`])
    expect(readSharedRows(challenge, text)).toEqual(shared);
});

test.each(['_https://a.example/?game=A7RVXE6F4CTK&amp;vs=ROWS_', '?x=1&amp;game=A7RVXE6F4CTK_ --vs ROWS'])(
  'a chat program leaves %s whole',
  (form) => {
    const link = form.replace('ROWS', SENT);
    expect(readSharedRows(parseInvitation(link, new Date()), sharedRowsIn(link))).toEqual(shared);
  },
);

test('a changed character, a cut or another code leaves nothing to read', () => {
  for (let at = 0; at < SENT.length; at++) {
    const changed = SENT.slice(0, at) + (SENT[at] === '2' ? '3' : '2') + SENT.slice(at + 1);
    for (const text of [changed, SENT.slice(0, at)]) expect(readSharedRows(challenge, text)).toBeUndefined();
  }
  expect(readSharedRows({ rules, secret: parseCode(rules, 'ROGB') }, SENT)).toBeUndefined();
});

test.each([
  ['a name with an escape code', { name: 'Ada\x1b[2J' }],
  ['a name past the limit', { name: 'a'.repeat(41) }],
  ['a row after the win', { game: game('ROGG NRGO') }],
])('%s is damage', (_, change) => {
  expect(readSharedRows(challenge, formatSharedRows(challenge, { ...shared, ...change }))).toBeUndefined();
});

test('the longest games and name fit, and do not hide the code from the reader of an invitation', () => {
  const largest = { rules: parseBoard('7x10'), secret: Array(7).fill(0) };
  const long = { ...game('ROGG', MARKS - 1), guesses: Array(MAX_SHARED_ROWS).fill(Array(7).fill(9)) };
  const longest = { game: long, answered: long, name: `é${'\u0301'.repeat(15)}`.repeat(40) };
  const text = formatSharedRows(largest, longest);
  expect(readSharedRows(largest, text)).toEqual(longest);
  for (const link of [`https://a.example/?game=A7RVXE6F4CTK&vs=${text}&x=1`, `play --game A7RVXE6F4CTK --vs ${text}`]) {
    expect(parseInvitation(link, new Date()).secret).toEqual(challenge.secret);
    expect(sharedRowsIn(link)).toBe(text);
  }
});
