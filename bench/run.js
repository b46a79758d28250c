// pnpm bench [strategy] [deep] [cores] [pieces] [coach] [estimates] [hints] [steps] [course] [skill] [puzzles] [history] [limits] [long] [browsers] [waits] [web] [--runs N] [--yardstick SCRIPT]
//
// Targets are in Y, the CPU time of a yardstick script that is run before each job, so that they hold on any machine.
// They were set against a plain JavaScript loop that scores 2,048 guesses against every code of `super`.
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { browserTimes } from './browsers.js';
import { coreFigures, pieceFigures } from './cores.js';
import { courseFigures, skillFigures } from './course.js';
import { estimateErrors } from './estimates.js';
import { firstScreenKilobytes } from './first-screen.js';
import { hintFigures } from './hints.js';
import { historyJobs } from './history.js';
import { limitJobs } from './limits.js';
import { longPlayJobs } from './long-play.js';
import { measure } from './measure.js';
import { coachJobs, deepJobs, puzzleJobs, strategyJobs } from './solver.js';
import { stepFigures } from './steps.js';
import { coachWaits } from './waits.js';

const GROUPS = {
  strategy: strategyJobs,
  deep: deepJobs,
  coach: coachJobs,
  puzzles: puzzleJobs,
  history: historyJobs,
  limits: limitJobs,
  long: longPlayJobs,
};
const NAMES = [
  ...Object.keys(GROUPS),
  'cores',
  'pieces',
  'estimates',
  'hints',
  'steps',
  'course',
  'skill',
  'browsers',
  'waits',
  'web',
];

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '5' }, yardstick: { type: 'string' } },
  allowPositionals: true,
});
const runs = Number(values.runs);
const yardstick = values.yardstick && resolve(process.env.INIT_CWD ?? '.', values.yardstick);
const chosen = positionals.length > 0 ? positionals : NAMES;
if (!chosen.every((name) => NAMES.includes(name))) throw new Error(`The benchmarks are ${NAMES.join(', ')}.`);

const printRow = (name, result, ...figures) =>
  console.log(name.padEnd(46) + result.padEnd(16) + figures.map((figure) => figure.padStart(9)).join(''));

console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}. CPU time of the whole process, median of ${runs}.`,
);
if (!yardstick) console.log('For times in Y, add --yardstick with the script whose CPU time is 1 Y.');
printRow('', 'Result', 'Time', 'Memory', 'In Y', 'Target');

for (const group of chosen.filter((name) => name in GROUPS)) {
  for (const job of GROUPS[group]()) {
    const { name, target, ceiling, peak = 0, result } = job;
    const { out, err, seconds, ratio, megabytes } = measure(job, { runs, yardstick: target && yardstick });
    const isMissed = ratio > target || seconds > ceiling?.seconds || megabytes > ceiling?.megabytes;
    const goal = ceiling ? ` ${ceiling.seconds} s, ${ceiling.megabytes} MB` : (target ?? '');
    const verdict = `${goal}${isMissed ? ' MISS' : ''}`;
    printRow(
      name,
      result?.(out, err) ?? '',
      `${seconds.toFixed(2)} s`,
      `${Math.round(Math.max(peak, megabytes))} MB`,
      ratio?.toFixed(2) ?? '',
      verdict,
    );
  }
}
if (chosen.includes('cores')) for (const row of coreFigures(runs)) printRow(...row);
if (chosen.includes('pieces')) for await (const row of pieceFigures()) printRow(...row);
if (chosen.includes('estimates')) {
  for (const { name, mean, largest } of estimateErrors()) {
    printRow(name, `off by ${mean.toFixed(3)}, at most ${largest.toFixed(3)}`);
  }
}
if (chosen.includes('hints')) for (const { name, result } of hintFigures()) printRow(name, result);
if (chosen.includes('steps')) for (const { name, result } of stepFigures()) printRow(name, result);
if (chosen.includes('course')) for (const row of courseFigures()) printRow(...row);
if (chosen.includes('skill')) for await (const row of skillFigures()) printRow(...row);
if (chosen.includes('browsers')) {
  for await (const { name, seconds } of browserTimes(runs)) printRow(name, 'elapsed', `${seconds.toFixed(2)} s`);
}
if (chosen.includes('waits')) {
  for await (const { name, seconds, target } of coachWaits(runs))
    printRow(name, 'elapsed', `${seconds.toFixed(2)} s`, '', '', `${target} s${seconds > target ? ' MISS' : ''}`);
}
if (chosen.includes('web'))
  printRow(
    "the web game's first screen, gzipped script",
    `${firstScreenKilobytes().toFixed(1)} kB`,
    '',
    '',
    '',
    '75 kB',
  );
