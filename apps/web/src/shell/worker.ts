import { advise, consult, explain, findContradiction, listCandidates, nextHint, review } from '@codebreaker/solver';
import { expose } from 'comlink';

const jobs = { advise, consult, explain, findContradiction, listCandidates, nextHint, review };

export type Jobs = typeof jobs;

expose(jobs);
