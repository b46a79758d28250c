import { consult, findContradiction, nextHint, review } from '@codebreaker/solver';
import { expose } from 'comlink';

const coach = { consult, findContradiction, nextHint, review };

export type Coach = typeof coach;

expose(coach);
