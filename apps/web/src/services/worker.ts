import { JOBS } from '@codebreaker/referee/jobs';
import { expose } from 'comlink';

expose(JOBS);
