import { consult, findContradiction, nextHint, review } from '@codebreaker/solver';
import { expose } from 'comlink';

const jobs = { consult, findContradiction, nextHint, review };

export type Jobs = typeof jobs;

expose(jobs);
