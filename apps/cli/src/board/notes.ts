import { InputError, type Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';

import { parsePeg, parsePegs } from '@codebreaker/engine/notation/code';
import { symbolKind } from '@codebreaker/engine/rules';
import { faceOf, say } from '@codebreaker/messages';
import type { Session } from '@codebreaker/referee';
import { withNote, type Note as GridNote } from '@codebreaker/referee/drawing/grid';
import { commandOf, ownWord, wordOf } from '../terminal/typed-words.ts';
import type { Screen } from '../terminal/screen.ts';
import type { Board } from './board.ts';
import type { Act } from './loop.ts';
import { defineWord } from './words.ts';

const NOTE_VERBS = ['out', 'put', 'open'] as const;

/** A typed note, which may be about several slots. */
interface Note extends Omit<GridNote, 'slot'> {
  readonly slots: readonly (number | undefined)[];
}

/** Reads "out R B", "out R in 1 3" or "put R in 2". Undefined if the line is no note at all. */
function parseNote(rules: Rules, line: string): Note | undefined {
  const [first, ...typed] = commandOf(line.replace(/[,，、]/g, ' '));
  const verb = NOTE_VERBS.find((known) => known === first);
  // On a board of letters, OUT can be an answer.
  if (!verb || (typed.length === 0 && symbolKind(rules) === 'letter')) return undefined;
  const isPlace = (word: string) => wordOf(word) === 'in';
  const isFiller = (word: string) => wordOf(word) === 'the';
  // A filler of one letter may be a peg, which `parsePegs` settles.
  const words = typed.filter((word) => !isFiller(word) || parsePeg(rules, word) !== undefined);
  // Pegs that are typed as numbers run on to the "in". After letters, a number can only be a slot.
  const areLetters = /^\p{L}/u.test(words[0] ?? '');
  const split = words.findIndex((word) => isPlace(word) || (areLetters && /^\d/.test(word)));
  const pegWords = split === -1 ? words : words.slice(0, split);
  const colors = pegWords.length > 0 ? parsePegs(rules, pegWords.join(' ')) : [];
  const slotWords = words.slice(pegWords.length).filter((word) => !isPlace(word) && !isFiller(word));
  const slots = [...slotWords.join('')].map((digit) => Number(digit) - 1);
  const example = exampleNote(rules, verb, 2);
  if (colors.length === 0) throw new InputError(say('terminal.note.whichPeg', { example }));
  const lacksSlot = slots.length === 0 && (split !== -1 || verb === 'put');
  if (lacksSlot || !slots.every((slot) => slot >= 0 && slot < rules.pegs))
    throw new InputError(say('terminal.note.whichSlot', { pegs: rules.pegs, example }));
  return { verb, colors, slots: slots.length > 0 ? slots : [undefined] };
}

const exampleNote = (rules: Rules, verb: string, ...slots: number[]) =>
  [ownWord(verb), faceOf(colorOf(rules, 0)), ...(slots.length > 0 ? [ownWord('in'), ...slots] : [])].join(' ');

type Noting = Pick<Session<unknown, unknown>, 'rows' | 'notebook' | 'keepNotes' | 'doubted'>;

/** Shows the rows, and the notes if there are any or they are asked for. */
export function showPosition(board: Board, { rows, notebook, doubted }: Noting, isAsked = false): void {
  board.showRows(rows.clues);
  if (isAsked || notebook.notes.grid) board.showNotes({ ruledOut: notebook.ruledOut, doubted });
}

/** The entries that make a note, take one back or just look. */
export function noteEntries(screen: Screen, board: Board, session: Noting) {
  const { rules } = session.rows;
  const show = () => showPosition(board, session, true);
  const examples = [
    defineWord(exampleNote(rules, 'out'), say('terminal.word.out', { peg: faceOf(colorOf(rules, 0)) })),
    defineWord(exampleNote(rules, 'out', 1, 2), say('terminal.word.outOf')),
    defineWord(exampleNote(rules, 'put', 2), say('terminal.word.put')),
    defineWord(exampleNote(rules, 'open', 2), say('terminal.word.open')),
  ];

  function look(): void {
    show();
    if (!session.notebook.notes.grid) screen.say(...examples);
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

  function parse(line: string): Act | undefined {
    const note = parseNote(rules, line);
    return note && (() => keep(note));
  }

  const words = {
    notes: { meaning: say('terminal.word.notes'), act: look },
    undo: { meaning: say('terminal.word.undo'), act: undo },
  };
  return { words, syntax: { verbs: NOTE_VERBS, examples, parse } };
}
