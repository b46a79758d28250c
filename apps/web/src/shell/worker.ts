import {
  advise,
  breakCode,
  consult,
  dodge,
  explain,
  findContradiction,
  giveHint,
  listCandidates,
  review,
} from '@codebreaker/solver';
import { expose } from 'comlink';

const jobs = { advise, breakCode, consult, dodge, explain, findContradiction, giveHint, listCandidates, review };

export type Jobs = typeof jobs;

expose(jobs);
