import { formatClue, InputError, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { RULE_RANGES } from '@codebreaker/engine/rules';
import { formatNumber, say, textOf } from '@codebreaker/messages';
import { pack, unpack, unpackAll, type Packed } from '../kernel/packed.ts';
import type { Position } from '../codes/position.ts';
import { SolverError } from '../solver-error.ts';
import { clueOf } from '../deduction/row.ts';

/** What a bot is told. The clues and the candidates are its own copies, which it may sort or empty. */
export interface BotTurn {
  readonly rules: Rules;
  /** The game so far. */
  readonly clues: Clue[];
  /** The codes that fit the clues, in board order. There is at least one. */
  readonly candidates: Code[];
}

/** Somebody's own strategy. It returns the next guess, which need not be a candidate. */
export type Bot = (turn: BotTurn) => Code;

/** No game has more rows, whatever its limit. */
const MAX_ROWS = RULE_RANGES.guesses.max;

/** As arrays, these take about 100 MB. */
const MAX_CANDIDATES = 1_000_000;

/** Of a longer game, a message has only this many clues from the start and from the end. */
const FIRST_SHOWN = 16;
const LAST_SHOWN = 4;

/** A bot's guess. If it throws or returns anything but a code, the error says so and gives the clues. */
export function askBot(bot: Bot, { rules, codes }: Position, clues: readonly Clue[]): Packed {
  const fail = (fault: string, options?: ErrorOptions) =>
    new SolverError(`The bot ${fault}\n${describeClues(rules, clues)}`, options);
  let answer: unknown;
  try {
    answer = bot({
      rules,
      clues: clues.map((clue) => ({ ...clue, guess: [...clue.guess] })),
      candidates: unpackAll(rules, codes),
    });
  } catch (cause) {
    throw fail(`threw ${cause instanceof Error ? String(cause) : show(cause)}`, { cause });
  }

  if (answer instanceof Promise) {
    // Left unhandled, its failure would end the process and bury this message.
    answer.catch(() => {});
    throw fail('returned a promise, and must return its guess at once. It cannot be async.');
  }
  const pegs = Array.isArray(answer) || ArrayBuffer.isView(answer) ? Array.from(answer as unknown[]) : undefined;
  if (!pegs?.every((peg) => typeof peg === 'number')) {
    const example = show(unpack(rules, codes.at(-1)!));
    throw fail(`returned ${show(answer)}. A code is an array of places in rules.colors, such as ${example}.`);
  }
  try {
    return pack(rules, pegs);
  } catch (error) {
    throw error instanceof InputError ? fail(`returned ${show(pegs)}. ${error.message}`) : error;
  }
}

export function requireFewEnough({ codes }: Position): void {
  if (codes.length <= MAX_CANDIDATES) return;
  throw new SolverError(
    `${formatNumber(codes.length)} codes fit, and a bot is handed at most ${formatNumber(MAX_CANDIDATES)}. Add a clue first.`,
  );
}

/** The same in a walk, whose positions keep every guess played. It ends a game that the bot would play for ever. */
export function askInWalk(bot: Bot, position: Position): Packed {
  const { rules, codes, played } = position;
  const clues = played.map((guess) => clueOf(unpack(rules, codes[0]!), unpack(rules, guess)));
  if (clues.length < MAX_ROWS) return askBot(bot, position, clues);
  throw new SolverError(
    `The bot has not won after ${textOf(say('common.guesses', { count: MAX_ROWS }))}.\n${describeClues(rules, clues)}`,
  );
}

function describeClues(rules: Rules, clues: readonly Clue[]): string {
  if (clues.length === 0) return 'Clues: none; this was its first guess.';
  const texts = clues.map((clue) => formatClue(rules, clue));
  const hidden = texts.length - FIRST_SHOWN - LAST_SHOWN;
  if (hidden > 1) texts.splice(FIRST_SHOWN, hidden, `(${hidden} more)`);
  return `Clues: ${texts.join(' ')}`;
}

/** Any value at all, briefly. */
function show(value: unknown): string {
  let text;
  try {
    text = JSON.stringify(value, (_, part: unknown) => (Number.isNaN(part) ? 'NaN' : part)) ?? typeof value;
  } catch {
    text = typeof value === 'bigint' ? `${value}n` : 'an object';
  }
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
