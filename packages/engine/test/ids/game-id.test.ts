import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyPair } from '../arbitraries.ts';
import { formatGameId, InputError, parseBoard, parseCode, parseInvitation } from '../../src/index.ts';
import { requestDaily } from '../../src/game-request.ts';

const now = new Date('2026-06-01T12:00:00Z');
const read = (text) => parseInvitation(text, now);

// People have sent these to each other: they must never change.
test.each([
  ['A7RVXE6F4CTK', 'classic', 'ROGG'],
  ['7GRGEEEM04XG', 'classic', 'GGGG'],
  ['MD834VTJH486', 'mini', 'RGB'],
  ['W88GC9XJEM1D', 'super', 'BROWN'],
  ['99ZT8C5TMWFR', 'bulls', '0123'],
  ['NSVA8CZ577C6', '4x7-norepeats-g12', 'PONY'],
  ['D2STNSMGQ6W0', '7x10', 'KKKKKKK'],
  ['KJ12TR2C0JSC', '2x2-g1', 'GG'],
  ['T4HWW6ZPJN8XTB5E', 'lock', '042'],
  ['K2KT9H4R8B475G6H', 'box', 'RWBG'],
  ['3V92BPGMS9KTFCDW', 'box-blanks', 'R_GB'],
  ['ZGQEWZNR0GT7E7T7', '4-colors-risb', 'SIIR'],
  ['VG97NZDRDJGGQVQG', '7-letters-qrstuvwxyz', 'ZZZZZZZ'],
  ['9EXAQYC63FV0QM6Q', '7-digits-123456789-blanks', '_______'],
  ['AKNMRMQ1T50AXXN0', '3-digits-123456789-norepeats-g8', '324'],
])('%s is %s with the code %s', (id, board, code) => {
  const rules = parseBoard(board);
  expect(formatGameId(rules, parseCode(rules, code))).toBe(id);
  expect(read(id)).toEqual({ origin: 'challenge', rules, secret: parseCode(rules, code) });
});

test('an ID holds any rules and any code', () => {
  fc.assert(
    fc.property(
      anyPair,
      ({ rules, secret }) => void expect(read(formatGameId(rules, secret))).toMatchObject({ rules, secret }),
    ),
  );
});

test('every wrong, swapped, missing or doubled character is refused', () => {
  fc.assert(
    fc.property(anyPair, ({ rules, secret }) => {
      const id = formatGameId(rules, secret);
      const typos = [...id].flatMap((symbol, at) => {
        const [before, after] = [id.slice(0, at), id.slice(at + 1)];
        const others = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ', '', symbol + symbol];
        return [...others.map((other) => before + other + after), before + after.slice(0, 1) + symbol + after.slice(1)];
      });
      for (const typo of typos) if (typo !== id) expect(() => read(typo)).toThrow(InputError);
    }),
    { numRuns: 40 },
  );
});

test.each([
  ' a7rv-xe6f-4ctk\n',
  'https://a.example/games/?game=A7RVXE6F4CTK',
  '<https://a.example/index.html?from=chat&game=A7RVXE6F4CTK#top>',
  'codebreaker play --game A7RVXE6F4CTK',
  `Codebreaker classic: won in 900 guesses\n${'⚫⚪➖➖\n'.repeat(900)}https://a.example/?game=A7RVXE6F4CTK`,
])('pasted form %# is the same challenge', (text) => {
  expect(read(text)).toEqual(read('A7RVXE6F4CTK'));
});

test('a daily link carries its date', () => {
  expect(read('https://a.example/?daily=2026-01-31')).toMatchObject({ origin: 'daily', daily: '2026-01-31' });
});

test.each(['Game ID: A7RVXE6F4CTK', 'Copied. Paste it to a friend. game id  a7rv-xe6f-4ctk\n', 'ID: A7RVXE6F4CTK'])(
  '%j is the ID after its label',
  (text) => expect(read(text)).toEqual(read('A7RVXE6F4CTK')),
);

test.each(['https://a.example/?daily', './?daily=', './?daily&utm_source=x', 'codebreaker play --daily'])(
  "%j is today's code",
  (text) => expect(read(text)).toEqual(requestDaily(now)),
);
