import { formatCode, formatPhrase } from '@codebreaker/engine';
import { advise, describeAdvice, describeRemaining, findFacts } from '@codebreaker/solver';
import type { Command } from 'commander';
import { readClues, requireNoConflict } from '../clues.ts';
import type { Tool } from '../context.ts';
import { JSON_FLAG, withBoardOptions, type BoardOptions, type JsonOption } from '../options.ts';
import { renderFacts } from '../render/facts.ts';
import { IN_PINS, suggestProof } from '../render/proof.ts';
import { firstCodes, printReading, renderFewCodes } from '../render/reading.ts';

/** The rest are left to `explain` and to JSON. */
const MOST_FACTS = 6;

export function addHint(program: Command, app: Tool): void {
  const { screen } = app;
  withBoardOptions(program.command('hint'))
    .description('what clues prove, and the best next guess')
    .argument('[clues...]', 'each as GUESS=CORRECT,MISPLACED, such as RRB=1,0')
    .option(...JSON_FLAG)
    .action((texts: string[], options: BoardOptions & JsonOption) => {
      const reading = readClues(texts, options);
      const { rules, clues } = reading;
      if (!options.json) printReading(screen, reading);
      requireNoConflict(screen, reading, options);

      const facts = findFacts(rules, clues, IN_PINS);
      const advice = advise(rules, clues, IN_PINS);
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
      const leading = facts.filter(({ implied }) => !implied).slice(0, MOST_FACTS);
      screen.say(
        screen.style.bold(describeRemaining(remaining)),
        ...renderFewCodes(rules, clues, remaining),
        ...renderFacts(screen.style, leading),
        '',
        formatPhrase(rules, describeAdvice(advice)),
      );
      if (facts.length > 0) suggestProof(app, 'For all the proofs', rules, clues);
    });
}
