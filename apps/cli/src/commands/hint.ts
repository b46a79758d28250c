import { formatCode, formatPhrase } from '@codebreaker/engine';
import { advise, describeAdvice, describeRemaining, findConflict, findFacts, type Fact } from '@codebreaker/solver';
import type { Command } from 'commander';
import { readClues } from '../clues.ts';
import { Failure, type App } from '../context.ts';
import { JSON_FLAG, withBoardOptions, type BoardOptions, type JsonOption } from '../options.ts';
import { renderConflict } from '../render/conflict.ts';
import { firstCodes, printReading, renderFewCodes } from '../render/reading.ts';

export function addHint(program: Command, { screen }: App): void {
  withBoardOptions(program.command('hint'))
    .description('what clues prove, and the best next guess')
    .argument('[clues...]', 'each as GUESS=CORRECT,MISPLACED, such as RRB=1,0')
    .option(...JSON_FLAG)
    .action((texts: string[], options: BoardOptions & JsonOption) => {
      const reading = readClues(texts, options);
      const { rules, clues } = reading;
      if (!options.json) printReading(screen, reading);

      const conflict = findConflict(rules, clues);
      if (conflict) {
        if (options.json) screen.json({ remaining: 0, ...conflict });
        throw new Failure(renderConflict(rules, clues, conflict).join('\n'));
      }

      const facts = findFacts(rules, clues);
      const advice = advise(rules, clues, { vocabulary: 'pins' });
      const { remaining, best, expectedGuesses, exact, why } = advice;
      if (options.json) {
        return screen.json({
          remaining,
          codes: firstCodes(rules, clues),
          best: formatCode(rules, best),
          expectedGuesses,
          winChance: advice.winChance,
          exact,
          why: formatPhrase(rules, why),
          facts,
        });
      }
      screen.say(
        screen.style.bold(describeRemaining(remaining)),
        ...renderFewCodes(rules, clues, remaining),
        ...withoutRepeats(facts).map(({ text }) => `- ${text}`),
        '',
        formatPhrase(rules, describeAdvice(advice)),
      );
    });
}

/** One argument can prove several facts. A fact that only restates an earlier one, or builds on it, is left to JSON. */
function withoutRepeats(facts: readonly Fact[]): Fact[] {
  return facts.filter(({ text }, index) => !facts.slice(0, index).some((earlier) => text.includes(earlier.text)));
}
