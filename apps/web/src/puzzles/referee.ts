import { createPuzzles } from '@codebreaker/referee';
import { referee } from '../shell/store.ts';

export const puzzles = createPuzzles(referee.equipment);
