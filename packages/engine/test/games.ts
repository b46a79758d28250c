import { createGame, parseBoard, parseCode } from '../src/index.ts';

const SETUP = { id: 'test', origin: 'random', startedAt: '2026-03-01T12:00:00.000Z', startedOn: '2026-03-01' };

/** A game with these guesses played, such as `played('mini', 'RGB', 'RRR RGB')`. */
export function played(board, secret, guesses = '', setup = {}) {
  const rules = parseBoard(board);
  return guesses
    .split(' ')
    .filter(Boolean)
    .reduce(
      (game, guess) => game.guess(parseCode(rules, guess)),
      createGame({ ...SETUP, rules, ...setup }, parseCode(rules, secret)),
    );
}
