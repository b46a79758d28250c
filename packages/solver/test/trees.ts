import { parseBoard, parseCode, score } from '@codebreaker/engine';
import { allCodes } from './plain.ts';

/**
 * Plays every secret through an exported tree with the engine alone. It also counts the nodes that no game reached,
 * and throws if a game leaves the tree.
 */
export function replayTree(tree) {
  const rules = parseBoard(tree.board);
  const histogram = [];
  const unreached = new Set(nodesOf(tree));
  for (const secret of allCodes(rules)) {
    for (let node = tree, row = 0; ; row++) {
      unreached.delete(node);
      const { correct, misplaced } = score(secret, parseCode(rules, node.guess));
      if (histogram.length === row) histogram.push(0);
      if (correct === rules.pegs) {
        histogram[row]++;
        break;
      }
      node = node.next[`${correct},${misplaced}`];
    }
  }
  const total = histogram.reduce((sum, count, row) => sum + count * (row + 1), 0);
  return { total, worst: histogram.length, histogram, unreached: unreached.size };
}

const nodesOf = (node) => [node, ...Object.values(node.next).flatMap(nodesOf)];
