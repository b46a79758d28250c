import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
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
  yield* inNewFolder((folder, args) => {
    fileAdapter(folder).append('games', historyEntries(50_000));
    const drills = join(folder, 'drills');
    storeDrills(drills, 5000);
    const reset = () => {
      for (const name of readdirSync(drills)) if (!name.startsWith('old')) rmSync(join(drills, name));
    };
    return [0, 2].map((shown) => ({
      name: `train, 50,000 games and 5,000 drills, ${shown} more`,
      args: args('train'),
      input: 'show\n'.repeat(shown),
      reset,
      ceiling: { seconds: 3 + 0.2 * shown, megabytes: 300 },
    }));
  });
}

/** Each was missed, and then shown. */
function storeDrills(folder, count) {
  mkdirSync(folder);
  const setup = { version: 1, lesson: 'fit-every-row', drill: 1, board: 'classic', secret: 'ROGG', rows: ['GGBR'] };
  for (let index = 0; index < count; index++) {
    const at = new Date(Date.UTC(2026, 1, 1, 0, index)).toISOString();
    const moves = [
      { at, code: 'GGGG', passed: false },
      { at, passed: false },
    ];
    writeFileSync(
      join(folder, `old${index}.0.json`),
      JSON.stringify({ ...setup, id: `old${index}`, openedAt: at, moves }),
    );
  }
}
