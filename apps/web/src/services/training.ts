import { createTraining } from '@codebreaker/referee';
import { referee, services } from './store.ts';

export const training = createTraining(services, referee);
