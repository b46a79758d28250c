import { formatCode, formatPhrase, parseClue, requireRowCount } from '@codebreaker/engine';
import { advise, describeAdvice, describeRemaining, findConflict, findFacts } from '@codebreaker/solver';
import type { Command } from 'commander';
import { Failure, type App } from '../context.ts';
import {
  JSON_FLAG,
  rulesOf,
  suggestingBoard,
  withBoardOptions,
  type BoardOptions,
  type JsonOption,
} from '../options.ts';
import { renderConflict } from '../render/conflict.ts';

export function addHint(program: Command, { screen }: App): void {
  withBoardOptions(program.command('hint'))
    .description('what clues prove, and the best next guess')
    .argument('[clues...]', 'each as GUESS=CORRECT,MISPLACED, such as RRB=1,0')
    .option(...JSON_FLAG)
    .action((texts: string[], options: BoardOptions & JsonOption) => {
      const rules = rulesOf(options);
      requireRowCount(texts);
      const clues = texts.map((text) => suggestingBoard(rules, text, parseClue));

      const conflict = findConflict(rules, clues);
      if (conflict) {
        if (options.json) screen.json({ remaining: 0, ...conflict });
        throw new Failure(renderConflict(rules, clues, conflict, (row, clue) => `row ${row} as ${clue}`).join('\n'));
      }

      const facts = findFacts(rules, clues);
      const advice = advise(rules, clues);
      const { remaining, best, expectedGuesses, exact, why } = advice;
      if (options.json) {
        return screen.json({
          remaining,
          best: formatCode(rules, best),
          expectedGuesses,
          exact,
          why: formatPhrase(rules, why),
          facts,
        });
      }
      screen.say(
        screen.style.bold(describeRemaining(remaining)),
        // One argument can prove several facts.
        ...new Set(facts.map(({ text }) => `- ${text}`)),
        '',
        formatPhrase(rules, describeAdvice(advice)),
      );
    });
}
