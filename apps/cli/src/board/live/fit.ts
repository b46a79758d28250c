/** The lines of a live board, from top to bottom. */
export interface Parts {
  readonly heading: readonly string[];
  readonly rows: readonly string[];
  /** The rows that are being spoken of, counted from 1. */
  readonly marked: readonly number[];
  readonly making: readonly string[];
  readonly holes: readonly string[];
  /** Sets what stands beside the board, which makes it at least `sideHeight` lines. */
  readonly addSide: (board: readonly string[]) => readonly string[];
  readonly sideHeight: number;
  readonly legend: readonly string[];
  /** Each thing that is said, the newest last. */
  readonly words: readonly (readonly string[])[];
  readonly question: readonly string[];
  readonly keys: string;
  /** Takes the place of the keys when rows or words are left out. */
  readonly keysWithMore: string;
}

type Layout = Parts & { readonly gap: readonly string[] };

/** What a short window does without, in this order, once the holes have gone. */
const SPARED = ['gap', 'heading', 'legend'] as const;

function stack(parts: Layout): string[] {
  const { gap, heading, rows, making, holes, legend, words, question } = parts;
  const said = words.flatMap((lines) => [...gap, ...lines]);
  const board = parts.addSide([...heading, ...rows, ...making, ...holes]);
  return [...gap, ...board, ...gap, ...legend, ...said, ...gap, ...question];
}

/**
 * As much of the board as the height allows. If even the rows and the words are too many, each of the player's `pageTurns`
 * shows another page of them, from the last to the first.
 */
export function fit(parts: Parts, height: number, pageTurns: number): string[] {
  let layout: Layout = { ...parts, gap: [''] };
  const excess = () => stack(layout).length + 1 - height;
  layout = { ...layout, holes: parts.holes.slice(0, Math.max(0, parts.holes.length - Math.max(0, excess()))) };
  for (const name of SPARED) if (excess() > 0) layout = { ...layout, [name]: [] };
  if (excess() <= 0) return [...stack(layout), parts.keys];

  const room = height - parts.question.length - 1;
  if (room < 2) return [...parts.making, ...parts.question].slice(-height);
  const whole = stack({ ...layout, question: [] });
  const page = pageTurns % (Math.ceil(whole.length / room) + 1);
  const start = Math.max(0, whole.length - page * room);
  const shown = page > 0 ? whole.slice(start, start + room) : summarize(parts, room);
  return [...shown, ...parts.question, parts.keysWithMore];
}

/** The rows that are spoken of and the newest, over the start of the newest words. Each can claim half of the room. */
function summarize({ rows, marked, making, words, addSide, sideHeight }: Parts, room: number): string[] {
  const said = words.flat();
  const boardRoom = Math.min(rows.length + making.length, Math.max(room - said.length, Math.ceil(room / 2)));
  const wanted = new Set([...marked.map((row) => row - 1), ...[...rows.keys()].reverse()]);
  const kept = [...wanted].slice(0, boardRoom - making.length).sort((one, other) => one - other);
  const lines = [...kept.map((index) => rows[index]!), ...making];
  const board = sideHeight <= Math.max(boardRoom, room - said.length) ? addSide(lines) : lines;
  const wordRoom = room - board.length;
  const start = Math.max(0, said.length - Math.max(wordRoom, words.at(-1)?.length ?? 0));
  return [...board, ...said.slice(start, start + wordRoom)];
}
