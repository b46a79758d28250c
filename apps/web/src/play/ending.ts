// What ends a game, and what follows it. The first screen does without it, and it loads once a game is under way.
import '../review/review-card.ts';
import './result.ts';
import './unnamed-card.ts';

export { askFirst } from '../ui/confirm.ts';
