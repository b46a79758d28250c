import { parseBoard, seededRandom } from '../packages/engine/src/index.ts';
import { explain } from '../packages/solver/src/index.ts';
import { everyStep, oneAnswer } from '../packages/solver/test/games.ts';
import { median } from './measure.js';

const POSITIONS = { classic: 300, mini: 100, lock: 100, bulls: 50 };

function spread(figures) {
  const nineInTen = figures.toSorted((a, b) => a - b)[Math.ceil(0.9 * figures.length) - 1];
  return `median ${median(figures)}, 90% within ${nineInTen}, most ${Math.max(...figures)}`;
}

/** Over seeded positions with one answer and no spare row: the steps of a proof, and the words of a step. */
export function* stepFigures() {
  for (const [board, count] of Object.entries(POSITIONS)) {
    const [rules, random] = [parseBoard(board), seededRandom(1)];
    const proofs = Array.from({ length: count }, () => everyStep(explain(rules, oneAnswer(rules, random)).steps));
    const words = proofs.flat().map(({ text, closing }) => (closing ? `${text} ${closing}` : text).split(' ').length);
    yield { name: `${count} proofs on ${board}: steps`, result: spread(proofs.map(({ length }) => length)) };
    yield { name: `${count} proofs on ${board}: words in a step`, result: spread(words) };
  }
}
