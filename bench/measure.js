import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const COMMAND = join(import.meta.dirname, '../apps/cli/dist/codebreaker.js');
const REPORTER = join(import.meta.dirname, 'report-usage.cjs');

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** One run of a script: the CPU seconds of all its threads, start-up included, the seconds that elapsed, its peak memory and its output. */
function runScript(script, args = [], input = '', expectedStatus = 0) {
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', REPORTER, script, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: Array(4).fill('pipe'),
  });
  const elapsed = (performance.now() - started) / 1000;
  if (status !== expectedStatus) throw new Error(`${args.join(' ')} failed: ${output[2]}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  return {
    seconds: (userCPUTime + systemCPUTime) / 1e6,
    elapsed,
    megabytes: maxRSS / 1024,
    out: output[1],
    err: output[2],
  };
}

export const runCommand = (args) => runScript(COMMAND, args);

/** Medians over several runs of the command. Each is paired with a run of the yardstick, if there is one. */
export function measure({ args, input, status, reset }, { runs, yardstick }) {
  const results = Array.from({ length: runs }, () => {
    reset?.();
    return { unit: yardstick && runScript(yardstick).seconds, ...runScript(COMMAND, args, input, status) };
  });
  return {
    out: results[0].out,
    err: results[0].err,
    seconds: median(results.map(({ seconds }) => seconds)),
    ratio: yardstick && median(results.map(({ seconds, unit }) => seconds / unit)),
    megabytes: Math.max(...results.map(({ megabytes }) => megabytes)),
  };
}
