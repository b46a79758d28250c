import { parseBoard } from '@codebreaker/engine';
import { say, textOf } from '@codebreaker/messages';
import '../coach/slide-card.ts';
import '../coach/result.ts';
import { quietCoach } from '../services/coach.ts';
import './record-name.ts';

// Loaded once a game has a row, so that a hint or the review waits neither for its script nor for the coach to start.

// The browser loads its tables of plurals and numbers at their first use.
textOf(say('common.guesses', { count: 1000 }));

// The first hint would mostly be spent compiling, so the coach gives one of each kind that nobody reads.
const row = { guess: [0, 0, 1, 2], correct: 2, misplaced: 0 };
for (const ask of ['step', 'guess'] as const)
  quietCoach.giveHint(parseBoard('classic'), [row], { ask }).catch(() => {});
