import { fits, formatCode, formatPhrase, InputError, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { countCodes, exampleCode } from '@codebreaker/engine/code';
import { attempt } from '@codebreaker/engine/input-error';
import { parseRow } from '@codebreaker/engine/notation/clue';
import { requireRowCount } from '@codebreaker/engine/rules';
import { plural } from '@codebreaker/engine/words';
import { describeRules } from '@codebreaker/engine/words/board';
import { consult, type Position } from '@codebreaker/referee/solving/position';
import { listCandidates } from '@codebreaker/solver';
import { openBoard, playTurns, type Act, type Turn } from '../../board/loop.ts';
import { tellWords } from '../../board/messages.ts';
import type { Tool } from '../../context.ts';
import { wholeNumber } from '../../input/options.ts';
import { isInDigits, suggestingBoard } from '../../input/other-board.ts';
import { renderCode, renderPalette } from '../../render/board.ts';
import { renderConflict } from '../../render/conflict.ts';
import { renderFewCodes, renderReading } from '../../render/reading.ts';
import { wordOf, type Prompt } from '../../terminal/prompt.ts';
import type { Page } from '../../terminal/screen.ts';
import { IN_PINS, suggestDigits } from '../../words/board.ts';

/** On boards of up to so many codes, advice takes no time worth saving. */
const QUICK_CODES = 50_000;

/** Suggests a guess and reads its pins, until the player's code is found. */
export async function solve(tool: Tool, prompt: Prompt, rules: Rules): Promise<void> {
  const { screen } = tool;
  const board = await openBoard(tool, prompt, { rules });
  const digitsNote = suggestDigits(rules);
  let clues: readonly Clue[] = [];
  /** Undefined after a change, until the solver has been asked. */
  let position: Position | undefined;

  async function advise(): Promise<'leave' | undefined> {
    board.showRows(clues);
    if (clues.length === 0) board.spellOut(() => ['']);
    board.think();
    position = consult(rules, clues, IN_PINS);
    if (position.kind === 'solved') return 'leave';
    await board.tell(tellPosition(rules, clues.length, position));
  }

  async function change(changed: readonly Clue[], isOwnInDigits: boolean): Promise<'leave' | undefined> {
    const before = clues;
    clues = countCodes(rules) > QUICK_CODES ? await withPastedRows(prompt, rules, changed) : changed;
    position = undefined;
    if (prompt.hasEnded()) return 'leave';
    for (const [index, clue] of clues.entries()) {
      if (clue !== before[index]) board.spellOut((page) => page.wrap(renderReading(page, rules, clue, index + 1)));
    }
    if (isOwnInDigits) screen.say(...digitsNote.splice(0));
  }

  function next(): Turn | Act {
    if (!position) return advise;
    const suggestion = position.kind === 'open' ? position.advice.best : undefined;
    const parse = (line: string): Act | undefined => {
      if (wordOf(line) === 'quit') return () => 'leave';
      if (wordOf(line) === 'help') return undefined;
      const changed = parseEntry(rules, clues, suggestion, line);
      const isOwnGuess = changed.length > clues.length && changed.at(-1)!.guess !== suggestion;
      return () => change(changed, isOwnGuess && isInDigits(line));
    };
    const verbs = clues.length > 0 ? ['undo', 'edit'] : [];
    return {
      question: suggestion ? 'Pins: ' : 'Edit or undo: ',
      pinsFor: suggestion,
      isText: !suggestion,
      offered: verbs,
      syntaxes: [{ verbs, examples: {}, parse }],
      showHelp: () => screen.show((page) => renderHelp(page, rules)),
    };
  }

  screen.say(`${screen.style.bold('Think of a code')} (${describeRules({ ...rules, limit: Infinity })})`);
  board.spellOut((page) => [...renderPalette(page, rules), ...renderHelp(page, rules)]);
  await playTurns(screen, board, { rules, next });
  board.finish();
  if (position?.kind !== 'solved') return screen.print('Goodbye.');
  screen.print(`Solved in ${plural(position.guesses, 'guess')}: ${renderCode(screen, rules, position.code)}`);
}

/** The rows as they are after this entry. */
function parseEntry(rules: Rules, clues: readonly Clue[], suggestion: Code | undefined, line: string): readonly Clue[] {
  const readRow = (text: string, guess: Code) => {
    const parse = (board: Rules) => parseRow(board, text, guess);
    return text.includes('=') ? suggestingBoard(rules, text, parse) : parse(rules);
  };
  const [verb = '', row, ...rest] = wordOf(line).split(/\s+/, 50);
  if (verb === 'undo' || verb === 'edit') {
    if (clues.length === 0) throw new InputError(`There is no row to ${verb} yet.`);
    if (verb === 'undo' && !row) return clues.slice(0, -1);
    if (verb === 'undo' || rest.length === 0)
      throw new InputError('Type undo alone, or edit with a row and its pins, such as: edit 1 0,1');
    const index = wholeNumber('edit', 1, clues.length)(row!) - 1;
    return clues.with(index, readRow(rest.join(' '), clues[index]!.guess));
  }
  if (!suggestion) throw new InputError('These rows conflict, so mend one first: type edit ROW PINS, undo or quit.');
  return requireRowCount([...clues, readRow(line, suggestion)]);
}

function renderHelp(page: Page, rules: Rules): string[] {
  const { bold } = page.style;
  const own = `${formatCode(rules, exampleCode(rules))}=1,0`;
  return page.wrap(
    'Answer each guess with its pins:',
    `- ${bold('1,0')} or ${bold('1 0')}: how many are correct and misplaced; or pins or words, as in ${bold('R O')}, ${bold('1A0B')} or ${bold('1 black')}`,
    `- ${bold(own)}: a guess of your own, and its pins`,
    `- ${bold('undo')}, ${bold('edit 2 0,1')} (a row and its pins or clue), ${bold('help')}, ${bold('quit')}`,
  );
}

function tellPosition(rules: Rules, rows: number, position: Exclude<Position, { kind: 'solved' }>) {
  if (position.kind === 'conflict') {
    const words = [...renderConflict(rules, position), 'To change a row, type edit ROW PINS.'];
    return tellWords((page) => page.wrap(...words), { marked: position.conflict.conflict });
  }
  const { fitting, advice } = position;
  return tellWords(
    (page) =>
      page.wrap(
        page.style.dim(`${fitting.text} ${formatPhrase(rules, advice.why)}`),
        ...renderFewCodes(rules, fitting),
      ),
    undefined,
    (page) => [`${page.style.bold(`Guess ${rows + 1}:`)} ${renderCode(page, rules, advice.best)}`],
  );
}

/**
 * Takes the whole clues that are already waiting, since advice between them would come too late to be used.
 * It stops where the player has something to see: at a win, a conflict or a line that is no such clue.
 */
async function withPastedRows(prompt: Prompt, rules: Rules, clues: readonly Clue[]): Promise<readonly Clue[]> {
  let witness: Code | undefined;
  for (;;) {
    const longer = attempt(() => requireRowCount([...clues, parseRow(rules, prompt.peek() ?? '', [])]));
    if (!longer?.at(-1)!.guess.length || clues.some(({ correct }) => correct === rules.pegs)) return clues;
    // One code that fits shows that there is no conflict, and it often fits the next row too.
    if (!witness || !fits(witness, clues.at(-1)!)) [witness] = listCandidates(rules, clues, 1);
    if (!witness || !(await prompt.skip())) return clues;
    clues = longer;
  }
}
