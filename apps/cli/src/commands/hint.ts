import { formatCode, formatPhrase } from '@codebreaker/engine';
import { advise, countCandidates, findFacts } from '@codebreaker/solver';
import { bestGuessHint } from '@codebreaker/solver/coach/best-guess';
import { isMereCap } from '@codebreaker/solver/coach/facts';
import { describeRemaining } from '@codebreaker/solver/words/commentary';
import { nothingCertain } from '@codebreaker/solver/words/proof/verdicts';
import type { Command } from 'commander';
import { readClues, requireNoConflict } from '../input/clues.ts';
import type { Tool } from '../context.ts';
import { JSON_FLAG, withBoardOptions, type BoardOptions, type JsonOption } from '../input/options.ts';
import { renderFacts } from '../render/facts.ts';
import { suggestProof } from '../render/proof.ts';
import { firstCodes, printReading, readingAsJson, renderFewCodes } from '../render/reading.ts';
import { printSplits } from '../render/split.ts';
import { stepsInJson } from '../render/steps-json.ts';
import { IN_PINS } from '../words/pins.ts';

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
      if (options.json) {
        const { remaining, best, expectedGuesses, winChance, exact, why } = advise(rules, clues, IN_PINS);
        return screen.json({
          remaining,
          codes: firstCodes(rules, clues),
          best: formatCode(rules, best),
          expectedGuesses,
          winChance,
          exact,
          why: formatPhrase(rules, why),
          facts: facts.map((fact) => ({ ...fact, steps: stepsInJson(fact.steps) })),
          ...readingAsJson(reading),
        });
      }
      const remaining = countCandidates(rules, clues);
      const { text, splits } = bestGuessHint(rules, clues, IN_PINS);
      const leading = facts.filter((fact) => !fact.implied && !isMereCap(fact)).slice(0, MOST_FACTS);
      screen.say(
        screen.style.bold(describeRemaining(remaining)),
        ...renderFewCodes(rules, clues, remaining),
        ...(leading.length === 0 && clues.length > 0 ? [nothingCertain(rules)] : renderFacts(screen.style, leading)),
        '',
        formatPhrase(rules, text),
      );
      if (splits) printSplits(screen, rules, splits);
      if (facts.length > 0) suggestProof(app, 'For all the proofs', rules, clues);
    });
}
