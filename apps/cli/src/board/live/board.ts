import type { Clue } from '@codebreaker/engine';
import { attempt } from '@codebreaker/engine/input-error';
import { parsePegs } from '@codebreaker/engine/notation/code';
import { say, sentences, type Value } from '@codebreaker/messages';
import type { Draft } from '@codebreaker/solver/bets';
import { ruledOutBy } from '@codebreaker/referee/drawing/claims';
import { followGrid, type RuledOut } from '@codebreaker/referee/drawing/grid';
import type { Slide } from '@codebreaker/referee/drawing/slides';
import { parseDotted } from '../answers.ts';
import type { Asking, Board, BoardSetup, Message } from '../board.ts';
import { renderSlide } from '../../render/slide.ts';
import { askingWith } from '../../terminal/prompt.ts';
import type { ShownNotes } from '../../render/notes.ts';
import type { Passage, Screen } from '../../terminal/screen.ts';
import { codeField, isFull, pinsField, TEXT_FIELD, type Entry, type Field, type ShownRow } from './entry.ts';
import type { Key } from '../../terminal/keys.ts';
import { drawLine, EMPTY_LINE, textOf } from '../../terminal/line-editor.ts';
import { drawFinished, drawBoard, type BoardView } from './draw.ts';
import type { Terminal } from '../../terminal/keyboard.ts';
import { keysAtStep, listKeys } from './keys.ts';

const LINGER_MS = 600;

const PLAIN_TEXT: Asking = { words: [], offered: [], isText: true };

/** One board that changes in place. This keeps its state and reads its keys; `draw.ts` draws it. */
export function createLiveBoard(screen: Screen, terminal: Terminal, setup: BoardSetup): Board {
  const { rules, limit, isAnswer, counting } = setup;
  const blank: Entry = { line: EMPTY_LINE, draft: Array<null>(rules.pegs).fill(null) };
  let clues: readonly Clue[] = [];
  let entry = blank;
  let notes: ShownNotes | undefined;
  let task: Passage[] = [];
  let shown: (Message & { readonly slide?: Slide }) | undefined;
  let notices: Passage[] = [];
  let asked: { question: string; asking: Asking; field: Field } | undefined;
  /** What the keys do between questions. */
  let keys: readonly Value[] = [];
  let pageTurns = 0;
  /** Whether the row being made has been entered, or is the coach's, and so stays with the finished board. */
  let isKept = false;
  let stopDiverting: (() => void) | undefined;

  function view(): BoardView {
    const making = makingIn(asked?.field ?? TEXT_FIELD);
    const isHidden = asked?.asking.isHidden;
    const slide = shown?.slide;
    // An objection goes with the pegs that it was made to.
    const isMended = objectedTo() !== undefined && !isObjectedTo(making);
    const drawing = slide?.drawing ?? shown?.drawing;
    const tried = drawing?.tried ? making.pegs : counting?.draftFor(making.pegs);
    const isAnswering = nextAt(making) && slide?.question && (isPick() || String(making.pegs) !== String(slide.draft));
    const label = isHidden || isAnswer ? '?' : String(clues.length + 1);
    return {
      rules,
      clues,
      limit: isHidden ? undefined : limit,
      row: clues.length === limit ? undefined : { ...making, label, isHidden },
      drawing: { ...drawing, tried: clues.length === limit ? undefined : tried },
      notes: withKnown(shown?.isProof ? undefined : notes, ruledOutBy(rules, slide?.known ?? [])),
      words: [
        ...task,
        (page) => (slide ? renderSlide(page, isMended ? withoutObjection(slide) : slide) : []),
        (page) => shown?.words?.(page) ?? [],
        (page) => notices.flatMap((passage) => passage(page)),
      ],
      question: asked && ((page) => drawLine(page, asked!.question, isHidden ? EMPTY_LINE : entry.line)),
      keys: asked ? listKeys(rules, asked.asking, making, isAnswering ? 'answer' : nextAt(making)) : keys,
      pageTurns,
    };
  }

  /** One symbol, with no slot chosen, picks an answer to the coach's question. */
  const isPick = () =>
    Boolean(shown?.slide?.question?.choices.length) &&
    textOf(entry.line).trim().length === 1 &&
    entry.slot === undefined;

  /** A pick has no place in the row until it is entered, and dots stand for open slots. */
  function makingIn(field: Field): ShownRow {
    const text = textOf(entry.line);
    const dotted = shown?.next && text.includes('.') && parseDotted(rules, text.padEnd(rules.pegs, '.'));
    return dotted ? { pegs: dotted } : isPick() ? { pegs: entry.draft } : field.making(entry);
  }

  function objectedTo(): Draft | undefined {
    const slide = shown?.slide;
    return slide?.tone === 'wrong' ? (slide.draft ?? slide.drawing.tried) : undefined;
  }
  const isObjectedTo = ({ pegs }: ShownRow) => String(objectedTo()) === String(pegs);

  /** Enter plays a full row, unless a wrong answer has just filled it. */
  const nextAt = (making: ShownRow) =>
    isFull(making.pegs) && (textOf(entry.line) || !isObjectedTo(making)) ? undefined : shown?.next;

  /** The line that Enter hands in. While a hint is open, a row that is not full is for the coach. */
  function lineOf(field: Field): string {
    const text = textOf(entry.line).trim();
    const making = makingIn(field);
    if (isPick()) return text;
    if (!nextAt(making) || (text && !attempt(() => parsePegs(rules, text)))) return field.submit(entry);
    entry = { ...entry, draft: making.pegs, slot: undefined };
    return 'hint';
  }

  /** From here until the board is finished, whatever the screen is given to show goes under the rows. */
  function open(): void {
    if (stopDiverting) return;
    terminal.show({
      draw: (page, height) => drawBoard(view(), page, height),
      rest(page) {
        const lines = drawFinished({ ...view(), ...(!isKept && { row: undefined }) }, page);
        stopDiverting!();
        stopDiverting = notes = shown = undefined;
        entry = blank;
        clues = [];
        task = [];
        notices = [];
        return lines;
      },
    });
    stopDiverting = screen.divert((passage) => notices.push(passage));
  }

  /** Tab turns the pages of a view that does not fit, and any other key goes back. Within a line it is only a space. */
  function turnsPage(key: Key): boolean {
    pageTurns = key === 'tab' && !textOf(entry.line) ? pageTurns + 1 : 0;
    return pageTurns > 0;
  }

  function askingFor(asking: Asking) {
    const { pinsFor, isText, isHidden, words } = asking;
    const field = pinsFor ? pinsField(rules) : isText ? TEXT_FIELD : codeField(rules, words);
    return askingWith(screen, terminal, async (question, isRetry) => {
      open();
      // A pick or a hidden code cannot be corrected, and the next line of a paste does not go on with this one.
      const startsOver = !isRetry || isHidden || isPick() || terminal.hasLineWaiting();
      entry = {
        ...entry,
        ...(pinsFor && { draft: pinsFor }),
        ...(startsOver ? { line: EMPTY_LINE } : { isRefused: true }),
      };
      asked = { question, asking, field };
      const isEntered = await terminal.readUntilEnter(
        (key) => {
          const isUnusable = isHidden && typeof key === 'string' && !/erase|backspace|escape/.test(key);
          if (turnsPage(key) || isUnusable) return;
          entry = field.press(entry, key);
          // The first letter of a word may be a peg's too.
          const text = textOf(entry.line).toLowerCase();
          if (isText || (text && words.some((word) => word.startsWith(text)))) return;
          void counting?.changed?.(makingIn(field).pegs).then(() => terminal.redraw());
        },
        () => !textOf(entry.line),
      );
      asked = undefined;
      keys = [];
      notices = [];
      pageTurns = 0;
      isKept = false;
      if (!isEntered) return undefined;
      return isText ? field.submit(entry) : lineOf(field);
    });
  }

  async function ask<T>(question: Value, parse: (line: string) => T, asking: Asking): Promise<T | undefined> {
    const answer = await askingFor(asking).ask(question, parse);
    isKept = Array.isArray(answer) && !asking.isHidden && !asking.pinsFor && !asking.isText;
    entry = isKept ? { ...blank, draft: answer as number[] } : { ...entry, line: EMPTY_LINE };
    if (isKept) shown = undefined;
    return answer;
  }

  function goTo(message: Message, slide: Slide | undefined): void {
    shown = { ...message, slide };
    if (!slide?.draft) return;
    entry = { ...blank, draft: slide.draft };
    isKept = true;
  }

  /** Returns the place to go to. Typing is taken as leaving the steps, and is kept for the next question. */
  async function stepFrom(place: number, last: number): Promise<number> {
    keys = keysAtStep(place + 1, last + 1);
    const key = await terminal.peekKey();
    if (!key || (typeof key === 'object' && key.text.trim())) return last;
    terminal.dropKey();
    if (turnsPage(key)) return place;
    if (key === 'escape' || key === 'end' || key === 'end-of-input') return last;
    return key === 'left' || key === 'up' || key === 'backspace' ? Math.max(0, place - 1) : place + 1;
  }

  return {
    isLive: true,
    ask,
    confirm: askingFor(PLAIN_TEXT).confirm,
    spellOut() {},

    get draft() {
      return entry.draft;
    },

    showRows(next) {
      open();
      if (next.length !== clues.length) {
        entry = blank;
        shown = undefined;
        isKept = false;
      }
      clues = next;
    },

    showNotes(next) {
      entry = { ...entry, draft: followGrid(rules, entry.draft, notes?.ruledOut ?? [], next.ruledOut) };
      notes = next;
    },

    showTask(...paragraphs) {
      task = [(page) => page.wrap(...paragraphs)];
    },

    async tell(message) {
      const { slides, doubted } = message;
      const last = slides.length - 1;
      open();
      if (notes && doubted) notes = { ...notes, doubted: [...(notes.doubted ?? []), ...doubted] };
      for (let place = 0; place < last; place = await stepFrom(place, last)) goTo(message, slides[place]);
      goTo(message, slides[last]);
      entry = { ...entry, slot: message.slot ?? entry.slot };
      keys = [];
    },

    think() {
      keys = [say('common.thinking')];
      terminal.redraw();
    },

    async linger() {
      keys = [];
      await terminal.peekKey(LINGER_MS);
    },

    finish: () => terminal.show(undefined),
  };
}

const withoutObjection = (slide: Slide): Slide => ({ ...slide, title: undefined, text: sentences(), wrong: undefined });

/** What the coach has shown stands in the grid with the player's own notes. */
function withKnown(notes: ShownNotes | undefined, known: RuledOut): ShownNotes | undefined {
  if (known.flat().length === 0) return notes;
  return { ...notes, ruledOut: known.map((slot, at) => [...slot, ...(notes?.ruledOut[at] ?? [])]) };
}
