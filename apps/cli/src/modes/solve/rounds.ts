import { fits, InputError, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { countCodes, exampleCode } from '@codebreaker/engine/code';
import { attempt } from '@codebreaker/engine/input-error';
import { parseRow } from '@codebreaker/engine/notation/clue';
import { showCode } from '@codebreaker/engine/notation/code';
import { requireRowCount } from '@codebreaker/engine/rules';
import { describeRules } from '@codebreaker/engine/words/board';
import { say, sentences } from '@codebreaker/messages';
import { consult, type Position } from '@codebreaker/referee/solving/position';
import { listCandidates } from '@codebreaker/solver/coach';
import { openBoard, playTurns, type Act, type Turn } from '../../board/loop.ts';
import { tellWords } from '../../board/messages.ts';
import type { Tool } from '../../context.ts';
import { wholeNumber } from '../../input/options.ts';
import { isInDigits, suggestingBoard } from '../../input/other-board.ts';
import { renderCode, renderPalette } from '../../render/board.ts';
import { renderConflict } from '../../render/conflict.ts';
import { renderFewCodes, renderReading, suggestDigits } from '../../render/reading.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { commandOf, ownWord, wordOf } from '../../terminal/typed-words.ts';
import type { Page } from '../../terminal/screen.ts';
import { item, t } from '../../terminal/words.ts';

/** On boards of up to so many codes, advice takes no time worth saving. */
const QUICK_CODES = 50_000;

/** Suggests a guess and reads its pins, until the player's code is found. */
export async function solve(tool: Tool, prompt: Prompt, rules: Rules): Promise<void> {
  const { screen } = tool;
  const board = await openBoard(tool, prompt, { rules });
  const digitsNote = suggestDigits(rules);
  const own = `${showCode(rules, exampleCode(rules))}=1,0`;
  const ways = [say('solve.help.counts'), say('solve.help.own', { own }), say('solve.help.words')];
  const help = [say('solve.help'), ...ways.map((way) => item(way))];
  let clues: readonly Clue[] = [];
  /** Undefined after a change, until the solver has been asked. */
  let position: Position | undefined;

  async function advise(): Promise<'leave' | undefined> {
    board.showRows(clues);
    if (clues.length === 0) board.spellOut('');
    board.think();
    position = consult(rules, clues);
    if (position.kind === 'solved') return 'leave';
    await board.tell(tellPosition(screen, rules, clues.length, position));
  }

  async function change(changed: readonly Clue[], isOwnInDigits: boolean): Promise<'leave' | undefined> {
    const before = clues;
    clues = countCodes(rules) > QUICK_CODES ? await withPastedRows(prompt, rules, changed) : changed;
    position = undefined;
    if (prompt.hasEnded()) return 'leave';
    for (const [index, clue] of clues.entries()) {
      if (clue !== before[index]) board.spellOut(renderReading(screen, rules, clue, index + 1));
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
      question: suggestion ? say('common.label', { label: say('terminal.pins') }) : say('solve.editPrompt'),
      pinsFor: suggestion,
      isText: !suggestion,
      offered: verbs,
      syntaxes: [{ verbs, parse }],
      showHelp: () => screen.say(...help),
    };
  }

  screen.say(say('solve.think', { rules: describeRules({ ...rules, limit: Infinity }) }));
  board.spellOut(...renderPalette(screen, rules), ...help);
  await playTurns(screen, board, { rules, next });
  board.finish();
  if (position?.kind !== 'solved') return screen.say(say('terminal.goodbye'));
  const label = say('solve.solved', { count: position.guesses });
  screen.print(`${t('common.label', { label })} ${renderCode(screen, rules, position.code)}`);
}

/** The rows as they are after this entry. */
function parseEntry(rules: Rules, clues: readonly Clue[], suggestion: Code | undefined, line: string): readonly Clue[] {
  const readRow = (text: string, guess: Code) => {
    const parse = (board: Rules) => parseRow(board, text, guess);
    return text.includes('=') ? suggestingBoard(rules, text, parse) : parse(rules);
  };
  const [verb, row, ...rest] = commandOf(line);
  if (verb === 'undo' || verb === 'edit') {
    if (clues.length === 0) throw new InputError(say('solve.noRowYet'));
    if (verb === 'undo' && !row) return clues.slice(0, -1);
    if (verb === 'undo' || rest.length === 0) throw new InputError(say('solve.howToEdit'));
    const index = wholeNumber(ownWord('edit'), 1, clues.length)(row!) - 1;
    return clues.with(index, readRow(rest.join(' '), clues[index]!.guess));
  }
  if (!suggestion) throw new InputError(sentences(say('solve.mendFirst'), say('solve.howToEdit')));
  return requireRowCount([...clues, readRow(line, suggestion)]);
}

function tellPosition(page: Page, rules: Rules, rows: number, position: Exclude<Position, { kind: 'solved' }>) {
  if (position.kind === 'conflict')
    return tellWords([renderConflict(rules, position), say('solve.howToEdit')], [], {
      marked: position.conflict.conflict,
    });
  const { fitting, advice } = position;
  const words = [page.style.dim(sentences(fitting.text, advice.why)), renderFewCodes(rules, fitting)];
  const label = page.style.bold(say('common.label', { label: say('common.turn', { row: rows + 1 }) }));
  return tellWords(words, [`${label} ${renderCode(page, rules, advice.best)}`]);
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
