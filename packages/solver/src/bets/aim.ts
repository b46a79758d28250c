import type { Code, Rules } from '@codebreaker/engine';
import { positionAfter } from '../codes/position.ts';
import { allColors } from '../deduction/claim.ts';
import type { Cell, Notes } from '../deduction/notes.ts';
import { leastBy } from '../deduction/supposition.ts';
import { pegAt, unpack, type Packed, type PackedCodes } from '../kernel/packed.ts';
import { findLeaders } from '../kernel/scoring.ts';
import { Appraiser, coachBudget } from '../search/appraiser.ts';
import { weightsOf, type Sum } from '../search/heuristics.ts';
import { sample } from '../search/sampling.ts';
import { placedPegs, type Draft } from './draft.ts';
import { estimatorOf } from '../search/estimate.ts';
import type { Study } from '../deduction/study.ts';
import { guessesLeft } from '../grading/turn.ts';

/** Each of so many guesses is rated against so many codes, at most. */
const MOST_GUESSES = 1024;
const MOST_SECRETS = 2048;

/** With up to this many codes, on a board where proofs are quick, every guess has its cost proved. */
const MOST_PROVED = 100;

/** With one guess to follow, each different feedback wins one more code. */
const MOST_PARTS: Sum = { weigh: () => -1, winWeight: -1 };

export interface Wishes {
  /** Pegs that the guess must have, and pegs that it has as many of as it can. */
  readonly keep: Draft;
  readonly draft: Draft;
  /** It has one of these pegs, if it can. */
  readonly oneOf: readonly Cell[];
  readonly notes: Notes;
}

/** The guess to build: the best among those that fit, keep most of the draft and, if any can, keep to the notes. */
export function chooseAim({ rules, allRows }: Study, { keep, draft, oneOf, notes }: Wishes): Code {
  const position = positionAfter(rules, allRows);
  const { codes } = position;
  const left = guessesLeft(rules, allRows.length);
  const nearest = havingMost(rules, placedPegs(draft), havingMost(rules, placedPegs(keep), codes));
  const pool = keepingTo(rules, notes, havingMost(rules, oneOf, nearest, 1));
  if (pool.length === 1) return unpack(rules, pool[0]!);

  const budget = coachBudget(rules, 'advice');
  const appraiser = new Appraiser(budget);
  const secrets = sample(codes, MOST_SECRETS);
  const measure = left === 2 ? MOST_PARTS : estimatorOf(rules).measure;
  const weights = weightsOf(measure, secrets.length, codes.length / secrets.length);
  const canProve = budget === Infinity && codes.length <= MOST_PROVED && left > 2;
  const leaders = findLeaders(rules.pegs, secrets, sample(pool, MOST_GUESSES), weights, canProve ? pool.length : 1);
  return unpack(rules, canProve ? leastBy(leaders, (guess) => appraiser.alone(position, guess).total) : leaders[0]!);
}

/** With no row to go by, the open slots get a pair, if nothing else is chosen, and then colors not used yet. */
export function chooseOpening(rules: Rules, draft: Draft): Code {
  const hasPair = rules.repeats && rules.pegs > 3 && placedPegs(draft).length === 0;
  const start = hasPair ? draft.with(0, 0).with(1, 0) : draft;
  const kept = start.map((color, slot) => (rules.repeats || start.indexOf(color) === slot ? color : null));
  const unused = allColors(rules).filter((color) => !kept.includes(color));
  return kept.map((color, slot) => color ?? unused.shift() ?? slot % rules.colors.length);
}

function havingMost({ pegs }: Rules, wanted: readonly Cell[], codes: PackedCodes, enough = pegs): PackedCodes {
  if (wanted.length === 0) return codes;
  const shared = (code: Packed) => wanted.reduce((sum, peg) => sum + +(pegAt(pegs, code, peg.slot) === peg.color), 0);
  const counts = new Uint8Array(codes.length).map((_, at) => Math.min(enough, shared(codes[at]!)));
  const most = counts.reduce((one, other) => Math.max(one, other));
  return codes.filter((_, at) => counts[at] === most);
}

function keepingTo({ pegs }: Rules, notes: Notes, codes: PackedCodes): PackedCodes {
  const barred = notes.slice(0, pegs).map((colors) => colors.reduce((set, color) => set | (1 << color), 0));
  if (!barred.some(Boolean)) return codes;
  const allowed = codes.filter((code) => barred.every((set, slot) => ((set >> pegAt(pegs, code, slot)) & 1) === 0));
  return allowed.length > 0 ? allowed : codes;
}
