import { fits, formatPhrase, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { describeRules } from '@codebreaker/engine/board-words';
import { countCodes } from '@codebreaker/engine/code';
import { plural } from '@codebreaker/engine/words';
import { listCandidates } from '@codebreaker/solver';
import { consult } from '@codebreaker/solver/coach/consult';
import { describeRemaining } from '@codebreaker/solver/words/commentary';
import { isInDigits, suggestDigits } from '../other-board.ts';
import type { Prompt } from '../prompt.ts';
import { renderBoard, renderCode, renderPalette } from '../render/board.ts';
import { renderConflict } from '../render/conflict.ts';
import { IN_PINS } from '../render/proof.ts';
import { renderFewCodes, renderReading } from '../render/reading.ts';
import type { Screen } from '../screen.ts';
import { parseEntry, printHelp, withClue } from './entry.ts';

/** On boards of up to so many codes, advice takes no time worth saving. */
const QUICK_CODES = 50_000;

/** Suggests a guess and reads its pins, until the player's code is found. */
export async function solve(screen: Screen, prompt: Prompt, rules: Rules): Promise<void> {
  screen.say(`${screen.style.bold('Think of a code')} (${describeRules({ ...rules, limit: Infinity })})`);
  screen.print(...renderPalette(screen, rules));
  printHelp(screen, rules);

  let clues: readonly Clue[] = [];
  const digitsNote = suggestDigits(rules);
  for (;;) {
    if (clues.length > 0) screen.print('', ...renderBoard(screen, rules, clues));
    screen.print('');
    const position = consult(rules, clues, IN_PINS);
    if (position.kind === 'solved') {
      return screen.print(
        `Solved in ${plural(position.guesses, 'guess')}: ${renderCode(screen, rules, position.code)}`,
      );
    }
    const suggestion = position.kind === 'open' ? position.advice.best : undefined;
    if (position.kind === 'open') {
      const { remaining, best, why } = position.advice;
      screen.say(
        screen.style.dim(`${describeRemaining(remaining)} ${formatPhrase(rules, why)}`),
        ...renderFewCodes(rules, clues, remaining),
      );
      screen.print(`${screen.style.bold(`Guess ${clues.length + 1}:`)} ${renderCode(screen, rules, best)}`);
    } else {
      screen.say(...renderConflict(rules, clues, position.conflict), 'To change a row, type edit ROW PINS.');
    }

    let entry;
    let typed = '';
    while (
      (entry = await prompt.ask(suggestion ? 'Pins: ' : 'Edit or undo: ', (line) =>
        parseEntry(rules, clues, suggestion, (typed = line)),
      )) === 'help'
    ) {
      printHelp(screen, rules);
    }
    if (entry === undefined || entry === 'quit') return screen.print('Goodbye.');
    const before = clues;
    clues = countCodes(rules) > QUICK_CODES ? await withPastedRows(prompt, rules, entry) : entry;
    if (prompt.hasEnded()) return screen.print('Goodbye.');
    for (const [index, clue] of clues.entries()) {
      if (clue !== before[index]) screen.say(renderReading(screen, rules, clue, index + 1));
    }
    const isOwnGuess = clues.length > before.length && clues[before.length]!.guess !== suggestion;
    if (isOwnGuess && isInDigits(typed)) screen.say(...digitsNote.splice(0));
  }
}

/**
 * Takes the whole clues that are already waiting, since advice between them would come too late to be used.
 * It stops where the player has something to see: at a win, a conflict or a line that is no such clue.
 */
async function withPastedRows(prompt: Prompt, rules: Rules, clues: readonly Clue[]): Promise<readonly Clue[]> {
  let witness: Code | undefined;
  for (;;) {
    const longer = withClue(rules, clues, prompt.peek());
    if (!longer || clues.some(({ correct }) => correct === rules.pegs)) return clues;
    // One code that fits shows that there is no conflict, and it often fits the next row too.
    if (!witness || !fits(witness, clues.at(-1)!)) [witness] = listCandidates(rules, clues, 1);
    if (!witness || !(await prompt.skip())) return clues;
    clues = longer;
  }
}
