import { rmSync } from 'node:fs';
import { formatCode, parseBoard, randomCode, seededRandom } from '../packages/engine/src/index.ts';
import { inNewFolder } from './stored-games.js';

/** The longest match and game, piped in, each after one of half the length: twice the rows should take twice the time. */
export const longPlayJobs = () =>
  inNewFolder((folder, args) => {
    const reset = () => rmSync(folder, { recursive: true, force: true });
    const ending = (words) => (out) => {
      if (!words.test(out)) throw new Error(`It did not end as expected: ${out.slice(-500)}`);
      return '';
    };
    const match = (games) => ({
      name: `a match of ${games} games, ${games * 200} rows`,
      args: args(...`match --board classic --guesses 200 --games ${games} --players Ada,Bob`.split(' ')),
      input: `GGGG\n${misses('classic', 200)}`.repeat(games),
      result: ending(new RegExp(`Game ${games} of ${games}[^]*tie`, 'i')),
      reset,
    });
    const dodger = (rows) => ({
      name: `${rows} rows against the dodger on 7x10`,
      args: args('play', '--dodge', '--board', '7x10', '--guesses', String(rows)),
      input: `2\n${misses('7x10', rows)}`,
      result: ending(/Out of guesses/),
      reset,
    });
    return [match(10), match(20), dodger(500), dodger(999)];
  });

/** Random guesses, a line each. None is all green. */
function misses(board, count) {
  const [rules, random] = [parseBoard(board), seededRandom(1)];
  return Array.from({ length: count }, () => `${formatCode(rules, randomCode(rules, random).with(0, 1))}\n`).join('');
}
