import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseBoard, randomCode, seededRandom, startGame } from '../packages/engine/src/index.ts';
import { fileAdapter } from '../packages/storage/src/file/adapter.ts';
import { createHistory } from '../packages/storage/src/history.ts';

/** Stores classic games of four to seven guesses as play would: an entry for the game, and one for its loss. */
function fill(folder, count) {
  const adapter = fileAdapter(folder);
  const entries = [];
  const history = createHistory({ append: (_, texts) => entries.push(...texts) });
  const [rules, random] = [parseBoard('classic'), seededRandom(1)];
  for (let index = 0; index < count; index++) {
    const now = new Date(Date.UTC(2026, 0, 1, 0, index));
    let game = startGame({ origin: 'random', rules }, { now: () => now, newId: randomUUID, random });
    const rows = 4 + random(4);
    while (game.status === 'playing')
      game = game.guess(game.clues.length + 1 < rows ? randomCode(rules, random) : game.snapshot().secret);
    history.add([{ game, finishedAt: now.toISOString() }]);
    history.addLoss(game, random(1000) / 333);
  }
  if (count > 0) adapter.append('games', entries);
}

export function* historyJobs() {
  for (const count of [0, 10_000, 100_000]) {
    const folder = mkdtempSync(join(tmpdir(), 'codebreaker-bench-'));
    try {
      fill(folder, count);
      const stored = `${count.toLocaleString('en-US')} games stored`;
      const args = (command) => ['--data-dir', folder, ...command.split(' ')];
      const result = (out) => `${JSON.parse(out).played} played`;
      yield {
        name: `stats, ${stored}`,
        args: args('stats --json'),
        target: count === 10_000 ? 0.5 : undefined,
        result,
      };
      yield { name: `one whole game, ${stored}`, args: args('play --secret RGB'), input: '2\nRRR\nRBY\nRGB\n4\n' };
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}
