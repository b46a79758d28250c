import {
  advise,
  breakCode,
  consult,
  dodge,
  explain,
  findContradiction,
  generatePuzzle,
  giveHint,
  gradePuzzle,
  listCandidates,
  review,
  tryAgain,
  workExample,
} from '@codebreaker/solver/parts';
import { expose } from 'comlink';

const jobs = {
  advise,
  breakCode,
  consult,
  dodge,
  explain,
  findContradiction,
  generatePuzzle,
  giveHint,
  gradePuzzle,
  listCandidates,
  review,
  tryAgain,
  workExample,
};

export type Jobs = typeof jobs;

expose(jobs);
