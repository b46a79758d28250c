import type { Clue, Code, Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { findMisfit } from '../../bets/misfit.ts';
import { listCandidates } from '../../codes/candidates.ts';
import { positionAfter } from '../../codes/position.ts';
import { splitOf } from '../../codes/splits.ts';
import { numbersOf } from '../../deduction/row.ts';
import { Study } from '../../deduction/study.ts';
import { tellMisfit } from '../../words/bets.ts';
import { pictureOf } from '../../words/splits.ts';
import { bet } from '../build-guess.ts';
import type { CoachedSituation, Remark } from './lesson.ts';
import { afterClue } from './situation.ts';
import type { Draft } from '../../bets/draft.ts';

/** The rows, with all that a lesson can have the coach say or draw of them. */
export function coached(rules: Rules, clues: readonly Clue[]): CoachedSituation {
  const all = listCandidates(rules, []);
  const study = new Study(rules, clues);
  const split = (guess: Code) => splitOf(positionAfter(rules, clues), guess);
  return {
    rules,
    ...clues.reduce(afterClue, { clues: [], all, fitting: all }),
    split,
    picture: (...guesses) => pictureOf(guesses.map(([label, guess]) => ({ ...split(guess), label }))),
    objection: (guess) => objectionTo(study, guess),
    stepsToward: (guess) => stepsToward(study, guess),
  };
}

/** For a guess that does not fit. */
export function objectionTo(study: Study, guess: Code): Remark {
  const misfit = findMisfit(study, guess)!;
  return {
    title: say('train.noFit'),
    text: tellMisfit(study.rules, misfit, guess),
    rows: numbersOf(misfit.rows),
    tried: guess,
  };
}

/** The coach's hints toward this guess, without the deductions that come first in a game. */
function stepsToward(study: Study, aim: Code): Remark[] {
  let draft: Draft = aim.map(() => null);
  return aim.map((_, at) => {
    const answer = bet(study, draft, aim);
    draft = answer.draft!;
    const title = say('train.peg', { number: at + 1, of: aim.length });
    return { title, text: answer.text, rows: answer.rows, draft, tried: draft };
  });
}
