import type { PastGame } from '@codebreaker/engine';
import { createDodgerReferee } from '@codebreaker/referee';
import { referee } from '../shell/store.ts';

export const dodgerReferee = createDodgerReferee(referee.equipment);

export const readDodgerHistory = (): PastGame[] => dodgerReferee.equipment.store.games.history();
