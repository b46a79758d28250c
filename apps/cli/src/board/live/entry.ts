import { formatCode, type Clue, type Code, type Feedback, type Rules } from '@codebreaker/engine';
import { parseRow } from '@codebreaker/engine/notation/clue';
import { namesOf } from '@codebreaker/engine/color';
import { attempt } from '@codebreaker/engine/input-error';
import { parsePeg, parsePegs } from '@codebreaker/engine/notation/code';
import { currentLanguage, LANGUAGES } from '@codebreaker/messages';
import { begin, erase, moveTo, typePeg } from '@codebreaker/referee/entry';
import type { Draft } from '@codebreaker/solver/bets';
import { wordOf } from '../../terminal/typed-words.ts';
import type { Key } from '../../terminal/keys.ts';
import { editLine, EMPTY_LINE, textOf, type Line } from '../../terminal/line-editor.ts';

/** The row being made. Typed pegs lie over the draft, so that erasing them brings it back. */
export interface Entry {
  readonly line: Line;
  /** The pegs that the arrows, the notes or the coach have placed. */
  readonly draft: Draft;
  /** The slot that the arrows have chosen. */
  readonly slot?: number;
  /** Whether the line has just been refused. */
  readonly isRefused?: boolean;
}

/** What a row shows of an entry. */
export interface ShownRow {
  readonly pegs: Draft;
  readonly slot?: number;
  readonly feedback?: Feedback;
}

/** One way of filling in a row. All are pure. */
export interface Field {
  press(entry: Entry, key: Key): Entry;
  making(entry: Entry): ShownRow;
  /** The line that Enter hands in. */
  submit(entry: Entry): string;
}

/** No code is this long, however it is spelled out. */
const LONGEST_CODE = 100;

export const isFull = (draft: Draft): draft is Code => !draft.includes(null);

function rowOf({ draft, slot }: Omit<Entry, 'line'>) {
  const row = begin({ draft: [...draft], held: [] });
  return slot === undefined ? row : moveTo(row, slot);
}

function erasePeg(entry: Entry): Entry {
  const { notes, cursor } = erase(rowOf(entry));
  return { line: EMPTY_LINE, draft: notes.draft, slot: entry.slot === undefined ? undefined : cursor };
}

/** AZERTY has its digits under Shift. */
function asDigit(rules: Rules, key: Key): Key {
  if (typeof key === 'string' || parsePeg(rules, key.text) !== undefined) return key;
  const digitOf = (symbol: string) => LANGUAGES[currentLanguage()].digitKeys?.indexOf(symbol) ?? -1;
  const digits = [...key.text].map(digitOf);
  return digits.includes(-1) ? key : { text: digits.join('') };
}

/** For a code, or one of `words`, which a line may also begin with. */
export function codeField(rules: Rules, words: readonly string[]): Field {
  const pegsIn = (text: string) => (text.length > LONGEST_CODE ? undefined : attempt(() => parsePegs(rules, text)));

  /** The pegs that the whole line stands for. On a board of letters, BEST can be a guess. */
  function typedIn({ line }: Entry): Code | undefined {
    const pegs = textOf(line).trim() ? pegsIn(textOf(line)) : [];
    return pegs?.length !== rules.pegs && words.includes(wordOf(textOf(line))) ? undefined : pegs;
  }

  /** Of a line that is no code yet: the pegs so far, with a half-typed name as its color. */
  function begunIn(text: string): Code {
    const last = /\p{L}{2,}$/u.exec(text)?.[0].toUpperCase();
    const name = last && rules.colors.flatMap(namesOf).find((one) => one.startsWith(last));
    const named = name && pegsIn(text + name.slice(last.length));
    if (named) return named;
    const [first] = wordOf(text).split(' ');
    if (words.some((word) => word.startsWith(first!))) return [];
    const starts = [...text.slice(0, LONGEST_CODE)].map((_, at, all) => all.slice(0, -at - 1).join(''));
    return pegsIn(starts.find(pegsIn) ?? '') ?? [];
  }

  function making(entry: Entry): ShownRow {
    const typed = typedIn(entry) ?? begunIn(textOf(entry.line));
    // A line with a peg for each slot is handed in as it stands.
    const start = typed.length < rules.pegs ? rowOf(entry) : rowOf({ draft: entry.draft.map(() => null) });
    const { notes, cursor } = typed.reduce((row, peg) => typePeg(row, peg) ?? row, start);
    const isReady = isFull(notes.draft) && typed.length === 0 && entry.slot === undefined;
    return { pegs: notes.draft, slot: cursor < rules.pegs && !isReady ? cursor : undefined };
  }

  function move(entry: Entry, key: 'left' | 'right' | 'up' | 'down'): Entry {
    const { pegs, slot } = making(entry);
    const last = rules.pegs - 1;
    if (key === 'left' || key === 'right') {
      const next = slot === undefined ? (key === 'left' ? last : 0) : slot + (key === 'left' ? -1 : 1);
      return { line: EMPTY_LINE, draft: pegs, slot: Math.min(last, Math.max(0, next)) };
    }
    const at = slot ?? last;
    const count = rules.colors.length;
    const color = key === 'up' ? (pegs[at] ?? -1) + 1 : (pegs[at] ?? count) - 1;
    return { line: EMPTY_LINE, draft: pegs.with(at, (color + count) % count), slot: at };
  }

  return {
    making,

    press(entry, pressed) {
      const { line, draft, slot, isRefused } = entry;
      const key = isRefused || /^\d*$/.test(textOf(line)) ? asDigit(rules, pressed) : pressed;
      const isPegs = !line.after && (typedIn(entry)?.length ?? Infinity) <= rules.pegs;
      if (isPegs && (key === 'left' || key === 'right' || key === 'up' || key === 'down')) return move(entry, key);
      if (!textOf(line) && (key === 'backspace' || key === 'delete')) return erasePeg(entry);
      if (!textOf(line) && (key === 'escape' || key === 'erase-before')) return { line, draft: draft.map(() => null) };
      if (!isRefused || typeof key !== 'object') return { line: editLine(line, key), draft, slot };
      // Typing starts over after a refusal, but the pegs of a code that was too short stay in the row.
      const isShort = isPegs && typedIn(entry)!.length < rules.pegs && !isFull(draft);
      return { line: editLine(EMPTY_LINE, key), ...(isShort ? { draft: making(entry).pegs } : { draft, slot }) };
    },

    submit(entry) {
      const isPart = (typedIn(entry)?.length ?? Infinity) < rules.pegs;
      // Too few pegs over a full row, with no slot chosen, would play a guess that nobody has made.
      const isOver = textOf(entry.line).trim() && isFull(entry.draft) && entry.slot === undefined;
      const pegs = making(entry).pegs.filter((peg) => peg !== null);
      return isPart && !isOver ? formatCode(rules, pegs) : textOf(entry.line);
    },
  };
}

/** For text, at a question that is not about the row. */
export const TEXT_FIELD: Field = {
  making: ({ draft }) => ({ pegs: draft }),
  press: ({ line, draft, slot, isRefused }, key) => ({
    line: editLine(isRefused && typeof key === 'object' ? EMPTY_LINE : line, key),
    draft,
    slot,
  }),
  submit: ({ line }) => textOf(line),
};

/** For the pins of the guess in the draft, or another guess with its pins. The arrows count the pins up and down. */
export function pinsField(rules: Rules): Field {
  const clueIn = ({ line, draft }: Entry): Clue | undefined =>
    isFull(draft) ? attempt(() => parseRow(rules, textOf(line), draft)) : undefined;

  return {
    ...TEXT_FIELD,

    making(entry) {
      const clue = clueIn(entry);
      return { pegs: clue?.guess ?? entry.draft, feedback: clue };
    },

    press(entry, key) {
      const counts = /^(?:(\d),(\d))?$/.exec(textOf(entry.line));
      const step = typeof key === 'string' && PIN_STEPS[key];
      if (!counts || !step) return TEXT_FIELD.press(entry, key);
      const [correct, misplaced] = step.map((more, at) => Math.max(0, Number(counts[at + 1] ?? 0) + more));
      const before = correct! + misplaced! > rules.pegs ? counts[0] : `${correct},${misplaced}`;
      return { line: { before, after: '' }, draft: entry.draft };
    },
  };
}

const PIN_STEPS: Record<string, readonly [correct: number, misplaced: number]> = {
  up: [1, 0],
  down: [-1, 0],
  right: [0, 1],
  left: [0, -1],
};
