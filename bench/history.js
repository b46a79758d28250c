import { rmSync } from 'node:fs';
import { join } from 'node:path';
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
        ...(count === 10_000 ? ['first time', 'again'] : []).map((when) => ({
          name: `practice, ${stored}, ${when}`,
          args: args('practice', '--json'),
          reset: () => when === 'first time' && rmSync(join(folder, 'slips.json'), { force: true }),
          result: (out) => `${JSON.parse(out).length} due`,
        })),
        { name: `one whole game, ${stored}`, args: args('play', '--secret', 'RGB'), input: '2\nRRR\nRBY\nRGB\n4\n' },
      ];
    });
  }
}
