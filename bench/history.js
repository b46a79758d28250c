import { fileAdapter } from '../packages/storage/src/file/adapter.ts';
import { historyEntries, inNewFolder } from './stored-games.js';

export function* historyJobs() {
  for (const count of [0, 10_000, 100_000]) {
    yield* inNewFolder((folder, args) => {
      if (count > 0) fileAdapter(folder).append('games', historyEntries(count));
      const stored = `${count.toLocaleString('en-US')} games stored`;
      const result = (out) => `${JSON.parse(out).played} played`;
      return [
        { name: `stats, ${stored}`, args: args('stats', '--json'), target: count === 10_000 ? 0.5 : undefined, result },
        { name: `one whole game, ${stored}`, args: args('play', '--secret', 'RGB'), input: '2\nRRR\nRBY\nRGB\n4\n' },
      ];
    });
  }
}
