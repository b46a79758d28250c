import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseBoard, randomCode, seededRandom, startGame } from '../packages/engine/src/index.ts';
import { createHistory } from '../packages/storage/src/history.ts';
import { encodeGame } from '../packages/storage/src/saved-game.ts';

/** The history of classic games of four to seven guesses, as play stores it: an entry for each game and its loss. */
export function historyEntries(count) {
  const entries = [];
  const history = createHistory({ append: (_, texts) => entries.push(...texts) });
  const [rules, random] = [parseBoard('classic'), seededRandom(1)];
  for (let index = 0; index < count; index++) {
    const now = new Date(Date.UTC(2026, 0, 1, 0, index));
    let game = startGame({ origin: 'random', rules }, { now: () => now, newId: randomUUID, random });
    const rows = 4 + random(4);
    while (game.status === 'playing')
      game = game.guess(game.clues.length + 1 < rows ? randomCode(rules, random) : game.snapshot().secret);
    history.add([encodeGame(game, { finishedAt: now.toISOString() })]);
    history.addReview(encodeGame(game, { loss: random(1000) / 333 }));
  }
  return entries;
}

/** Yields the jobs that are made for a new data folder, and then removes it. */
export function* inNewFolder(makeJobs) {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-bench-'));
  try {
    yield* makeJobs(folder, (...args) => ['--data-dir', folder, ...args]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
