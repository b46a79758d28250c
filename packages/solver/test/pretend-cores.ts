import { createPieces } from '../src/spread/pieces.ts';

/**
 * Cores that all work in this thread, each with tables and a memo of its own. They answer in the order in which real
 * ones would if each piece took as long as `time` says: it is handed the work to do, and returns a duration.
 */
export function pretendCores(count, time) {
  const record = { elapsed: 0, pieces: [] };
  const running = [];

  function answerNext() {
    running.sort((a, b) => b.end - a.end);
    const { end, answer } = running.pop();
    record.elapsed = end;
    answer();
  }

  const cores = Array.from({ length: count }, () => {
    const pieces = createPieces();
    let free = 0;
    const call = (name, ...args) =>
      new Promise((resolve, reject) => {
        let answer;
        const duration = time(() => {
          try {
            const value = structuredClone(pieces[name](...structuredClone(args)));
            answer = () => resolve(value);
          } catch (error) {
            answer = () => reject(error);
          }
        });
        record.pieces.push(duration);
        free = Math.max(free, record.elapsed) + duration;
        running.push({ end: free, answer });
        setImmediate(answerNext);
      });
    return { call };
  });
  return { cores, record };
}
