import { availableParallelism } from 'node:os';
import { parseBoard, parseCode } from '../packages/engine/src/index.ts';
import { checkJob, playStrategy } from '../packages/solver/src/search/play-strategy.ts';
import { playOnCores } from '../packages/solver/src/spread/play-on-cores.ts';
import { pretendCores } from '../packages/solver/test/pretend-cores.ts';
import { median, runCommand } from './measure.js';

/** `target` is for the elapsed time on two cores over that on one. */
const JOBS = [
  { strategy: 'knuth', board: '6x6', opening: '111234', target: 0.7 },
  { strategy: 'optimal', board: '4x8', target: 0.65 },
  { strategy: 'deep', board: '5x7', target: 0.62 },
];

const PRETEND_CORES = 16;

const nameOf = ({ strategy, board, opening }) =>
  `${strategy} --board ${board}${opening ? ` --opening ${opening}` : ''}`;

/** The elapsed time of the built command on one core and on two, run in turn. It needs a machine with nothing else to do. */
export function* coreFigures(runs) {
  if (availableParallelism() < 2) throw new Error('This benchmark needs two cores.');
  for (const job of JOBS) {
    const pairs = Array.from({ length: runs }, () =>
      [1, 2].map((jobs) => runCommand(`strategy ${nameOf(job)} --json --jobs ${jobs}`.split(' '))),
    );
    if (pairs.some(([one, two]) => one.out !== two.out)) throw new Error(`${nameOf(job)} differs on two cores.`);
    const [one, two] = [0, 1].map((at) => median(pairs.map((pair) => pair[at].elapsed)).toFixed(1));
    const ratio = median(pairs.map(([one, two]) => two.elapsed / one.elapsed));
    const megabytes = Math.round(Math.max(...pairs.map(([, two]) => two.megabytes)));
    const verdict = `target ${job.target}${ratio > job.target ? ' MISS' : ''}`;
    yield [nameOf(job), `${one} s on one core, ${two} s and ${megabytes} MB on two: ${ratio.toFixed(2)}, ${verdict}`];
  }
}

/**
 * What many cores would gain, on any machine: each piece is run here and timed, and dealt as if they ran side by side.
 * It counts the work that cores repeat for want of a shared memo, but not their start, nor their rivalry for memory.
 */
export async function* pieceFigures() {
  for (const job of JOBS) {
    const rules = parseBoard(job.board);
    const options = { opening: job.opening && parseCode(rules, job.opening) };
    const { cores, record } = pretendCores(PRETEND_CORES, cpuSeconds);
    await playOnCores(checkJob(rules, job.strategy, options), cores);
    const speedUp = cpuSeconds(() => playStrategy(rules, job.strategy, options)) / record.elapsed;
    const pieces = `${record.pieces.length} pieces, the longest ${Math.max(...record.pieces).toFixed(2)} s`;
    yield [nameOf(job), `${pieces}: ${speedUp.toFixed(1)} times as fast on ${PRETEND_CORES} cores`];
  }
}

function cpuSeconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
