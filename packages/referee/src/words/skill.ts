import { nameBoard } from '@codebreaker/engine/words/board';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import type { Skill, Wait } from '../train/skill.ts';

/** The number, which is stressed, and what else there is to say of it. */
export function describeSkill({ rules, par, guesses, margin, games, trend }: Skill) {
  return {
    number: say('results.skill', { board: nameBoard(rules), guesses, par }),
    details: sentences(
      say('results.skill.margin', { games, margin: Math.max(0.1, margin) }),
      trend && say('results.skill.trend', { before: 0, ...trend }),
    ),
  };
}

export function describeWait({ rules, games, isForHints }: Wait): Sentence {
  return say('results.skill.wait', { games, board: nameBoard(rules), isForHints });
}
