import { advise, consult, findContradiction, nextHint, review } from '@codebreaker/solver';
import { expose } from 'comlink';

const jobs = { advise, consult, findContradiction, nextHint, review };

export type Jobs = typeof jobs;

expose(jobs);
