import { InputError, type Code, type Rules } from '@codebreaker/engine';
import { attempt } from '@codebreaker/engine/input-error';
import { howToType } from '@codebreaker/engine/notation/code';
import { symbolKind } from '@codebreaker/engine/rules';
import { say, sentences, type Sentence, type Value } from '@codebreaker/messages';
import type { Outcome, Session } from '@codebreaker/referee';
import { sayCoachFault } from '../coach.ts';
import type { Tool } from '../context.ts';
import { isInDigits } from '../input/other-board.ts';
import { suggestDigits } from '../render/reading.ts';
import type { Prompt } from '../terminal/prompt.ts';
import { ownWord } from '../terminal/typed-words.ts';
import type { Screen } from '../terminal/screen.ts';
import type { Asking, Board, BoardSetup } from './board.ts';
import { createPrintedBoard } from './printed.ts';
import { defineWord, parseEntry } from './words.ts';

/** What an entry does. It returns the outcome of its move, if it made one, or `leave` to end the loop. */
export type Act = () => Promise<Outcome | 'leave' | void> | 'leave' | void;

/** A word that does in place of a code. */
export interface Word {
  /** Its line in the help. */
  readonly meaning: Sentence;
  readonly act: Act;
}

/** Entries of several words, such as "out R in 2". */
export interface Syntax {
  /** The words that they begin with. */
  readonly verbs?: readonly string[];
  /** Their lines in the help. */
  readonly examples?: readonly Sentence[];
  /** Undefined if the line is no such entry. */
  parse(line: string): Act | undefined;
}

/** One question, and all that answers it. The loop adds `help`. */
export interface Turn extends Pick<Asking, 'isHidden' | 'pinsFor' | 'isText'> {
  readonly question: Value;
  /** Missing where the answer is no code. A syntax then takes every line but the words. */
  play?(code: Code): ReturnType<Act>;
  /** In place of the help on typing a code. */
  readonly showHelp?: () => void;
  readonly words?: Readonly<Record<string, Word>>;
  /** Those of the words that a live board names at its foot, the most useful first. */
  readonly offered?: readonly string[];
  readonly syntaxes?: readonly Syntax[];
  /** Without it, `quit` leaves as Ctrl-C does. */
  readonly giveUp?: Word;
}

export interface Play {
  readonly rules: Rules;
  /** Missing where nothing is kept, and only `leave` ends the loop. */
  readonly session?: Pick<Session<unknown, unknown>, 'isOver' | 'catchUp'>;
  /** What comes next: a question, or a move that needs none. */
  next(): Turn | Act;
  /** Shows what another terminal has changed. */
  showNews?(): Promise<void> | void;
}

export async function openBoard({ screen }: Tool, prompt: Prompt, setup: BoardSetup): Promise<Board> {
  if (!prompt.terminal) return createPrintedBoard(screen, prompt, setup);
  return (await import('./live/board.ts')).createLiveBoard(screen, prompt.terminal, setup);
}

const LEAVE: Word = { meaning: say('terminal.word.leave'), act: () => 'leave' };

/**
 * The loop of every mode. Each pass reads one entry and carries it out. A wrong entry never gets past the prompt, so it
 * costs no round. Returns false if the player left before the end.
 */
export async function playTurns(screen: Screen, board: Board, play: Play): Promise<boolean> {
  const { rules, session } = play;

  // The first code that is typed in digits is told what they were taken for.
  const digitsNote = suggestDigits(rules);
  const noteDigits = (line: string) => isInDigits(line) && screen.say(...digitsNote.splice(0).map(screen.style.dim));

  async function report(news: Outcome['news']): Promise<void> {
    if (news === 'ended') screen.say(screen.style.accent(say('terminal.endedElsewhere')));
    if (news) await play.showNews?.();
  }

  while (!session?.isOver) {
    const next = play.next();
    const act = typeof next === 'function' ? next : await askFor(screen, board, rules, next, noteDigits);
    if (!act) return false;
    await report(session?.catchUp());
    if (session?.isOver) break;
    const outcome = await Promise.resolve(act()).catch((fault) => sayCoachFault(screen, fault));
    if (outcome === 'leave') return false;
    await report(outcome?.news);
  }
  return true;
}

/** `onCode` hears each line that is taken for a code. */
async function askFor(screen: Screen, board: Board, rules: Rules, turn: Turn, onCode: (line: string) => void) {
  const { question, isHidden, offered = [], syntaxes = [], giveUp } = turn;
  const quit = giveUp ?? LEAVE;
  const help: Word = { meaning: say('terminal.word.help'), act: turn.showHelp ?? showHelp };
  const words: Record<string, Word> = { ...turn.words, help, quit };
  const names = Object.keys(words);

  function showHelp(): void {
    const define = (some: Turn['words'] = {}) =>
      Object.entries(some).map(([word, { meaning }]) => defineWord(word, meaning));
    screen.say(sentences(howToType(rules), say('terminal.alsoWorks', { kind: symbolKind(rules) })));
    screen.say(...define(turn.words), ...syntaxes.flatMap(({ examples = [] }) => examples));
    screen.say(...define({ help, quit, 'Ctrl-C': LEAVE }));
  }

  function parse(line: string): Act | Code {
    const entry = syntaxes.map((syntax) => syntax.parse(line)).find(Boolean) ?? parseEntry(rules, names, line);
    if (typeof entry === 'object') onCode(line);
    return typeof entry === 'string' ? words[entry]!.act : entry;
  }

  /** The usual complaint quotes what was typed, which would give most of a hidden code away. */
  function parseHidden(line: string): Act | Code {
    const entry = attempt(() => parse(line));
    if (!entry) throw new InputError(sentences(say('input.notCode'), howToType(rules)));
    return entry;
  }

  const entry = await board.ask(question, isHidden ? parseHidden : parse, {
    ...turn,
    words: [...names, ...syntaxes.flatMap(({ verbs = [] }) => verbs)].flatMap((word) => [word, ownWord(word)]),
    offered: [...offered.map(ownWord), ownWord('help'), giveUp ? say('terminal.quitGivesUp') : ownWord('quit')],
  });
  return typeof entry === 'object' ? () => turn.play?.(entry) : entry;
}
