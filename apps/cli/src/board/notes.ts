import { InputError, type Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { quote } from '@codebreaker/engine/input-error';
import { howToType, parsePeg } from '@codebreaker/engine/notation/code';
import { symbolKind } from '@codebreaker/engine/rules';
import { faceOf, say, sentences, type Sentence } from '@codebreaker/messages';
import type { Session } from '@codebreaker/referee';
import { withNote, type Note as GridNote } from '@codebreaker/referee/drawing/grid';
import type { Position } from '../render/marks.ts';
import type { Screen } from '../terminal/screen.ts';
import type { Board } from './board.ts';
import type { Syntax, Word } from './loop.ts';
import { printWords } from './words.ts';

const NOTE_VERBS = ['out', 'put', 'open'] as const;

/** A typed note, which may be about several slots. */
interface Note extends Omit<GridNote, 'slot'> {
  readonly slots: readonly (number | undefined)[];
}

/** Reads "out R B", "out R in 1 3" or "put R in 2". Undefined if the line is no note at all. */
function parseNote(rules: Rules, line: string): Note | undefined {
  const [first, ...words] = line
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .split(/[\s,]+/);
  const verb = NOTE_VERBS.find((known) => known === first);
  // On a board of letters, OUT can be an answer.
  if (!verb || (words.length === 0 && symbolKind(rules) === 'letter')) return undefined;
  const isFiller = (word: string) => /^(in|of|slots?)$/.test(word);
  // Where the pegs are not digits, a number can only be a slot.
  const split = words.findIndex((word) => isFiller(word) || (symbolKind(rules) !== 'digit' && /^\d/.test(word)));
  const colors = (split === -1 ? words : words.slice(0, split)).flatMap((word) => colorsIn(rules, word));
  const named =
    split === -1
      ? []
      : [
          ...words
            .slice(split)
            .filter((word) => !isFiller(word))
            .join(''),
        ];
  const slots = named.map((digit) => Number(digit) - 1);
  const example = exampleNote(rules, verb, 2);
  if (colors.length === 0) throw new InputError(say('terminal.note.whichPeg', { example }));
  if (
    slots.some((slot) => !(slot >= 0 && slot < rules.pegs)) ||
    (slots.length === 0 && (split !== -1 || verb === 'put'))
  ) {
    throw new InputError(say('terminal.note.whichSlot', { pegs: rules.pegs, example }));
  }
  return { verb, colors, slots: slots.length > 0 ? slots : [undefined] };
}

function colorsIn(rules: Rules, word: string): number[] {
  const named = rules.colors.findIndex(({ name }) => name.toLowerCase() === word);
  const colors = named === -1 ? [...word].map((letter) => parsePeg(rules, letter)) : [named];
  if (colors.includes(undefined))
    throw new InputError(
      sentences(say('input.notOnBoard', { text: quote(word), kind: symbolKind(rules) }), howToType(rules)),
    );
  return colors as number[];
}

const exampleNote = (rules: Rules, verb: string, ...slots: number[]) =>
  [verb, faceOf(colorOf(rules, 0)), ...(slots.length > 0 ? ['in', ...slots] : [])].join(' ');

/** The words for notes, as a prompt's help lists them. */
function notingWords(rules: Rules): Record<string, Sentence> {
  return {
    [exampleNote(rules, 'out')]: say('terminal.word.out', { peg: faceOf(colorOf(rules, 0)) }),
    [exampleNote(rules, 'out', 1, 2)]: say('terminal.word.outOf'),
    [exampleNote(rules, 'put', 2)]: say('terminal.word.put'),
    [exampleNote(rules, 'open', 2)]: say('terminal.word.open'),
  };
}

type Noting = Pick<Session<unknown, unknown>, 'notebook' | 'keepNotes' | 'doubted'>;

/** Shows the rows, and the notes if there are any or they are asked for. */
export function showPosition(board: Board, { notebook, doubted }: Noting, { clues }: Position, isAsked = false): void {
  board.showRows(clues);
  if (isAsked || notebook.notes.grid) board.showNotes({ ruledOut: notebook.ruledOut, doubted });
}

/** The entries that make a note, take one back or just look. */
export function noteEntries(
  screen: Screen,
  board: Board,
  session: Noting,
  position: () => Position,
): { words: Record<string, Word>; syntax: Syntax } {
  const { rules } = position();
  const show = () => showPosition(board, session, position(), true);

  function look(): void {
    show();
    if (!session.notebook.notes.grid) printWords(screen, notingWords(rules));
  }

  function undo(): void {
    if (!session.notebook.canUndo) return screen.say(say('terminal.note.noUndo'));
    session.notebook.undo();
    show();
  }

  function keep(note: Note): void {
    const { notes } = session.notebook;
    session.keepNotes(note.slots.reduce((kept, slot) => withNote(rules, kept, { ...note, slot }), notes));
    show();
  }

  return {
    words: {
      notes: { meaning: say('terminal.word.notes'), act: look },
      undo: { meaning: say('terminal.word.undo'), act: undo },
    },
    syntax: {
      verbs: NOTE_VERBS,
      examples: notingWords(rules),
      parse(line) {
        const note = parseNote(rules, line);
        return note && (() => keep(note));
      },
    },
  };
}
