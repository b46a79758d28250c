import { fits, formatPhrase, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { describeRules } from '@codebreaker/engine/words/board';
import { countCodes } from '@codebreaker/engine/code';
import { plural } from '@codebreaker/engine/words';
import { listCandidates, type Advice, type Conflict } from '@codebreaker/solver';
import { consult } from '@codebreaker/solver/coach/consult';
import { describeRemaining } from '@codebreaker/solver/words/commentary';
import { openBoard, type Board, type Message } from '../../board/board.ts';
import { tellWords } from '../../board/tellings.ts';
import type { Tool } from '../../context.ts';
import { isInDigits, suggestDigits } from '../../input/other-board.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { renderCode, renderPalette } from '../../render/board.ts';
import { renderConflict } from '../../render/conflict.ts';
import { renderFewCodes, renderReading } from '../../render/reading.ts';
import type { Screen } from '../../terminal/screen.ts';
import { IN_PINS } from '../../words/pins.ts';
import { parseEntry, renderHelp, withClue } from './entry.ts';

/** On boards of up to so many codes, advice takes no time worth saving. */
const QUICK_CODES = 50_000;

/** Suggests a guess and reads its pins, until the player's code is found. */
export async function solve(tool: Tool, prompt: Prompt, rules: Rules): Promise<void> {
  const { screen } = tool;
  const board = await openBoard(tool, prompt, { rules });
  screen.say(`${screen.style.bold('Think of a code')} (${describeRules({ ...rules, limit: Infinity })})`);
  board.spellOut((page) => [...renderPalette(page, rules), ...renderHelp(page, rules)]);
  const farewell = await giveGuesses(screen, prompt, board, rules);
  board.finish();
  screen.print(farewell);
}

/** Returns what is left to say. */
async function giveGuesses(screen: Screen, prompt: Prompt, board: Board, rules: Rules): Promise<string> {
  let clues: readonly Clue[] = [];
  const digitsNote = suggestDigits(rules);
  for (;;) {
    board.showRows(clues);
    if (clues.length === 0) board.spellOut(() => ['']);
    board.think();
    const position = consult(rules, clues, IN_PINS);
    if (position.kind === 'solved')
      return `Solved in ${plural(position.guesses, 'guess')}: ${renderCode(screen, rules, position.code)}`;
    const suggestion = position.kind === 'open' ? position.advice.best : undefined;
    await board.tell(
      position.kind === 'open'
        ? tellAdvice(rules, clues, position.advice)
        : tellConflict(rules, clues, position.conflict),
    );

    let entry;
    let typed = '';
    const parse = (line: string) => parseEntry(rules, clues, suggestion, (typed = line));
    const offered = clues.length > 0 ? ['undo', 'edit', 'help', 'quit'] : ['help', 'quit'];
    const asking = { words: offered, offered, pinsFor: suggestion, isText: !suggestion };
    while ((entry = await board.ask(suggestion ? 'Pins: ' : 'Edit or undo: ', parse, asking)) === 'help')
      screen.show((page) => renderHelp(page, rules));
    if (entry === undefined || entry === 'quit') return 'Goodbye.';
    const before = clues;
    clues = countCodes(rules) > QUICK_CODES ? await withPastedRows(prompt, rules, entry) : entry;
    if (prompt.hasEnded()) return 'Goodbye.';
    for (const [index, clue] of clues.entries()) {
      if (clue !== before[index]) board.spellOut((page) => page.wrap(renderReading(page, rules, clue, index + 1)));
    }
    const isOwnGuess = clues.length > before.length && clues[before.length]!.guess !== suggestion;
    if (isOwnGuess && isInDigits(typed)) screen.say(...digitsNote.splice(0));
  }
}

function tellAdvice(rules: Rules, clues: readonly Clue[], { remaining, best, why }: Advice): Message {
  const few = renderFewCodes(rules, clues, remaining);
  return tellWords(
    (page) => page.wrap(page.style.dim(`${describeRemaining(remaining)} ${formatPhrase(rules, why)}`), ...few),
    undefined,
    (page) => [`${page.style.bold(`Guess ${clues.length + 1}:`)} ${renderCode(page, rules, best)}`],
  );
}

function tellConflict(rules: Rules, clues: readonly Clue[], conflict: Conflict): Message {
  const words = [...renderConflict(rules, clues, conflict), 'To change a row, type edit ROW PINS.'];
  return tellWords((page) => page.wrap(...words), { marked: conflict.conflict });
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
