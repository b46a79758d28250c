// What ends a game, and what follows it. The first screen does without it, and it loads once a game is under way.
import '../review/review-card.ts';
import { askFirst } from '../ui/confirm.ts';
import './result.ts';
import './unnamed-card.ts';

export const confirmGivingUp = () => askFirst('Give up, and see the code?', 'Yes, give up', 'Keep playing');

export const confirmNewGame = () =>
  askFirst('Start a new game? This one will count as given up.', 'Yes, start a new game', 'Keep playing');
