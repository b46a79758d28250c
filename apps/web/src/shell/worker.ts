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
  tryAgain,
} from '@codebreaker/solver';
import { expose } from 'comlink';

const jobs = {
  advise,
  breakCode,
  consult,
  dodge,
  explain,
  findContradiction,
  giveHint,
  listCandidates,
  review,
  tryAgain,
};

export type Jobs = typeof jobs;

expose(jobs);
