import type { Clue, Rules } from '@codebreaker/engine';
import { followGrid, type RuledOut } from '@codebreaker/referee/drawing/grid';
import type { Asking, Board, BoardSetup, Stop } from '../board/board.ts';
import { askingWith } from '../terminal/prompt.ts';
import type { ShownNotes } from '../render/notes.ts';
import type { Passage, Screen } from '../terminal/screen.ts';
import { KEYS } from '../words/live.ts';
import { codeField, isFull, pinsField, TEXT_FIELD, type Entry, type Field, type Making } from './entry.ts';
import type { Key } from '../terminal/keys.ts';
import { drawLine, EMPTY_LINE, textOf } from '../terminal/line.ts';
import { drawFinished, drawScene, type Scene } from './scene.ts';
import type { Terminal } from '../terminal/keyboard.ts';

const LINGER_MS = 600;

const PLAIN_TEXT: Asking = { words: [], offered: [], isText: true };

/** One board that changes in place. This keeps its state and reads its keys; `scene.ts` draws it. */
export function createLiveBoard(screen: Screen, terminal: Terminal, { rules, limit, isAnswer }: BoardSetup): Board {
  const blank: Entry = { line: EMPTY_LINE, draft: Array<null>(rules.pegs).fill(null) };
  let clues: readonly Clue[] = [];
  let entry = blank;
  let notes: ShownNotes | undefined;
  let task: Passage[] = [];
  let stop: Stop | undefined;
  let said: Passage[] = [];
  /** The question being asked or, between questions, what to say of the keys. */
  let foot: { question: string; asking: Asking; field: Field } | string = '';
  let turns = 0;
  /** Whether the row being made has been entered, or is the coach's, and so stays with the finished board. */
  let isKept = false;
  let stopDiverting: (() => void) | undefined;

  function scene(): Scene {
    const asked = typeof foot === 'string' ? undefined : foot;
    const making = (asked?.field ?? TEXT_FIELD).making(entry);
    const isHidden = asked?.asking.isHidden;
    // A bet is drawn for as long as its pegs are in the row.
    const isDropped = stop?.draft?.some((peg, slot) => peg !== null && peg !== making.pegs[slot]);
    const label = isHidden || isAnswer ? '?' : String(clues.length + 1);
    return {
      rules,
      clues,
      limit: isHidden ? undefined : limit,
      row: clues.length === limit ? undefined : { ...making, label, isHidden },
      drawing: (!isDropped && stop?.drawing) || {},
      isBet: stop?.isBet,
      notes: withKnown(stop?.isProof ? undefined : notes, stop?.known),
      words: [...task, ...(stop ? [stop.words] : []), (page) => said.flatMap((passage) => passage(page))],
      question: asked && ((page) => drawLine(page, asked.question, isHidden ? EMPTY_LINE : entry.line)),
      keys: typeof foot === 'string' ? foot : describeKeys(rules, foot.asking, making, goesOn(making)),
      turns,
    };
  }

  const goesOn = ({ pegs }: Making) => (textOf(entry.line) || isFull(pegs) ? undefined : stop?.goesOn);

  function putUp(): void {
    if (stopDiverting) return;
    terminal.show({
      draw: (page, height) => drawScene(scene(), page, height),
      rest(page) {
        foot = '';
        const lines = drawFinished({ ...scene(), ...(!isKept && { row: undefined }) }, page);
        stopDiverting!();
        [stopDiverting, clues, entry, notes, task, stop, said] = [undefined, [], blank, undefined, [], undefined, []];
        return lines;
      },
    });
    stopDiverting = screen.divert((passage) => said.push(passage));
  }

  /** Tab turns the pages of a scene that does not fit, and any other key goes back. Within a line it is only a space. */
  function turnsPage(key: Key): boolean {
    turns = key === 'tab' && !textOf(entry.line) ? turns + 1 : 0;
    return turns > 0;
  }

  function askingFor(asking: Asking) {
    const { pinsFor, isText, isHidden, words } = asking;
    const field = pinsFor ? pinsField(rules) : isText ? TEXT_FIELD : codeField(rules, words);
    return askingWith(screen, terminal, async (question, isRetry) => {
      putUp();
      // What cannot be seen cannot be corrected, and the next line of a paste does not go on with this one.
      const startsOver = !isRetry || isHidden || terminal.hasLineWaiting();
      entry = {
        ...entry,
        ...(pinsFor && { draft: pinsFor }),
        ...(startsOver ? { line: EMPTY_LINE } : { isRefused: true }),
      };
      foot = { question, asking, field };
      const isEntered = await terminal.readUntilEnter(
        (key) => {
          const isUnusable = isHidden && typeof key === 'string' && !/erase|backspace|escape/.test(key);
          if (!turnsPage(key) && !isUnusable) entry = field.press(entry, key);
        },
        () => !textOf(entry.line),
      );
      [foot, said, turns, isKept] = ['', [], 0, false];
      return isEntered ? (!isText && goesOn(field.making(entry))) || field.submit(entry) : undefined;
    });
  }

  async function ask<T>(question: string, parse: (line: string) => T, asking: Asking): Promise<T | undefined> {
    const answer = await askingFor(asking).ask(question, parse);
    isKept = Array.isArray(answer) && !asking.isHidden && !asking.pinsFor && !asking.isText;
    entry = isKept ? { ...blank, draft: answer as number[] } : { ...entry, line: EMPTY_LINE };
    if (isKept) stop = undefined;
    return answer;
  }

  function goTo(next: Stop): void {
    stop = next;
    if (notes && next.doubted) notes = { ...notes, doubted: [...(notes.doubted ?? []), ...next.doubted] };
    if (next.draft) [entry, isKept] = [{ ...blank, draft: next.draft }, true];
    else entry = { ...entry, draft: entry.draft.map((peg, slot) => next.placed?.[slot] ?? peg) };
  }

  /** Returns the place to go to. Typing is taken as leaving the steps, and is kept for the next question. */
  async function stepFrom(place: number, last: number): Promise<number> {
    foot = place > 0 ? KEYS.step(place + 1, last + 1) : KEYS.firstStep(last + 1);
    const key = await terminal.peekKey();
    if (!key || (typeof key === 'object' && key.text.trim())) return last;
    terminal.dropKey();
    if (turnsPage(key)) return place;
    if (key === 'escape' || key === 'end' || key === 'end-of-input') return last;
    return key === 'left' || key === 'up' || key === 'backspace' ? Math.max(0, place - 1) : place + 1;
  }

  return {
    ask,
    confirm: (question, usual) => askingFor(PLAIN_TEXT).confirm(question, usual),
    spellOut: (_, brief) => brief && screen.show(brief),

    get draft() {
      return entry.draft;
    },

    showRows(next) {
      putUp();
      if (next.length !== clues.length) [entry, stop, isKept] = [blank, undefined, false];
      clues = next;
    },

    showNotes(next) {
      entry = { ...entry, draft: followGrid(rules, entry.draft, notes?.ruledOut ?? [], next.ruledOut) };
      notes = next;
    },

    showTask(...paragraphs) {
      task = [(page) => page.wrap(...paragraphs)];
    },

    async tell({ stops }) {
      putUp();
      for (let place = 0; place < stops.length - 1; place = await stepFrom(place, stops.length - 1))
        goTo(stops[place]!);
      goTo(stops.at(-1)!);
      foot = '';
    },

    think() {
      foot = KEYS.thinking;
      terminal.redraw();
    },

    async linger() {
      foot = '';
      await terminal.peekKey(LINGER_MS);
    },

    finish: () => terminal.show(undefined),
  };
}

/** What the coach has shown stands in the grid with the player's own notes. */
function withKnown(notes: ShownNotes | undefined, known: RuledOut = []): ShownNotes | undefined {
  if (known.flat().length === 0) return notes;
  return { ...notes, ruledOut: known.map((slot, at) => [...slot, ...(notes?.ruledOut[at] ?? [])]) };
}

function describeKeys(rules: Rules, asking: Asking, making: Making, goesOn: string | undefined): string {
  const words = asking.offered.length > 0 ? [KEYS.words(asking.offered)] : [];
  return (asking.isText ? words : [describeRowKeys(rules, asking, making, goesOn), ...words]).join(' ');
}

function describeRowKeys(rules: Rules, { isHidden, pinsFor }: Asking, { pegs }: Making, goesOn?: string): string {
  if (pinsFor) return KEYS.pins;
  if (isHidden) return KEYS.hidden(rules);
  if (goesOn) return KEYS.goOn(goesOn);
  return KEYS[isFull(pegs) ? 'full' : pegs.every((peg) => peg === null) ? 'empty' : 'begun'](rules);
}
