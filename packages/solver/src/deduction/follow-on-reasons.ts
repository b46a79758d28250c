import { colorNoun, type Rules } from '@codebreaker/engine';
import { allColors, allSlots, at, atLeast, atMost, exactly, notAt, type Claim } from './claim.ts';
import type { Bound, Knowledge } from './knowledge.ts';
import type { Reason, Step } from './reason.ts';
import { colorsIn, countOf, keyPegs, type Row } from './row.ts';
import { amount, nameColor, nameColors, namePegs, nameRows, nameSlots, numberWord } from '../words/grammar.ts';

/** What a player can add to things already shown: by reading a row again in their light, or by elimination. */
export function followOnReasons(rules: Rules, rows: readonly Row[], known: Knowledge): Reason[] {
  const reasons = [
    ...rows.flatMap((row) => [
      ...creditKeyPegs(rules, row, known),
      ...spendKeyPegs(row, known),
      ...spotLeftovers(rules, row, known),
      ...placeCorrectPegs(row, known),
    ]),
    ...allColors(rules).flatMap((color) => [...shareSlots(rules, color, known), ...placeColor(rules, color, known)]),
  ];
  return reasons.filter(({ premises = [] }) => premises.length > 0);
}

interface ColorBound extends Bound {
  readonly color: number;
}

const sumOf = (bounds: readonly Bound[]) => bounds.reduce((sum, { count }) => sum + count, 0);
const premisesOf = (bounds: readonly Bound[]) => bounds.flatMap(({ premises }) => premises);
const pegsOf = (bounds: readonly ColorBound[]) =>
  bounds.flatMap(({ color, count }) => Array<number>(count).fill(color));

/** "row 2's key peg", "row 2's three key pegs". */
function pegsOfRow(row: Row, count: number, noun: string): string {
  return `${nameRows(row)}'s ${count === 1 ? noun : amount(count, noun)}`;
}

/** Key pegs that the other colors cannot have earned belong to this one. */
function creditKeyPegs(rules: Rules, row: Row, known: Knowledge): Reason[] {
  const found = keyPegs(row);
  const able = colorsIn(row.guess).map((color) => ({ color, ...known.most(color, countOf(color, row.guess)) }));
  if (found === 0 || sumOf(able) < found) return [];
  const all = pegsOfRow(row, found, 'key peg');

  const left = able.filter(({ count }) => count > 0);
  if (left.length > 1 && sumOf(left) === found) {
    const because = `only ${namePegs(rules, pegsOf(left))} are left to earn ${all}`;
    const claims = left.map(({ color, count }) => atLeast(color, count));
    return [{ effort: 2, because, claims, rows: [row], premises: premisesOf(able) }];
  }
  return able.flatMap(({ color }) => {
    const others = able.filter((other) => other.color !== color);
    const earned = found - sumOf(others);
    if (earned <= 0) return [];
    const basis = { rows: [row], premises: premisesOf(others) };
    if (earned < found) {
      const names = nameColors(rules, colorsIn(pegsOf(others)));
      const because = `${names} can then earn only ${numberWord(found - earned)} of ${all}`;
      return [{ ...basis, effort: 3, because, claims: [atLeast(color, earned)] }];
    }
    const claims = found < countOf(color, row.guess) ? exactly(color, found) : [atLeast(color, found)];
    return [{ ...basis, effort: 2, because: `only ${nameColor(rules, color)} is left to earn ${all}`, claims }];
  });
}

/** Key pegs that known colors have earned are not there for the rest of the row. */
function spendKeyPegs(row: Row, known: Knowledge): Reason[] {
  const found = keyPegs(row);
  const sure = colorsIn(row.guess).map((color) => ({ color, ...known.least(color, countOf(color, row.guess)) }));
  const spare = found - sumOf(sure);
  if (spare < 0) return [];

  const claims = sure.flatMap(({ color, count }) =>
    count + spare < countOf(color, row.guess) ? [atMost(color, count + spare)] : [],
  );
  const all = pegsOfRow(row, found, 'key peg');
  const because = `that accounts for ${spare === 0 ? all : `${numberWord(found - spare)} of ${all}`}`;
  return [{ effort: 2, because, claims, rows: [row], premises: premisesOf(sure) }];
}

/** The pegs of the code that a row misses are of colors it left out, or played too few of. */
function spotLeftovers(rules: Rules, row: Row, known: Knowledge): Reason[] {
  const missed = rules.pegs - keyPegs(row);
  const caps = allColors(rules).map((color) => {
    const played = countOf(color, row.guess);
    return { color, played, step: known.easiestStepTo(atMost(color, played)) };
  });
  const open = caps.filter(({ played, step }) => !step && (rules.repeats || played === 0));
  if (missed === 0 || open.length === 0 || open.length !== (rules.repeats ? 1 : missed)) return [];

  const colors = open.map(({ color }) => color);
  const more = open[0]!.played > 0 ? 'more ' : '';
  const because = `${nameRows(row)} misses ${amount(missed, 'peg')} of the code, which can now only be ${more}${nameColors(rules, colors)}`;
  const claims = open.flatMap(({ color, played }) => exactly(color, rules.repeats ? played + missed : 1));
  const premises = caps.flatMap(({ played, step }) => (step && (rules.repeats || played === 0) ? [step] : []));
  return [{ effort: 3, because, claims, rows: [row], premises }];
}

/** A row's correct pegs are found by ruling out the others, and once found they rule out the others. */
function placeCorrectPegs(row: Row, known: Knowledge): Reason[] {
  if (row.correct === 0) return [];
  const all = pegsOfRow(row, row.correct, 'correct peg');
  const reasons: Reason[] = [];

  const wrong = sift(row.guess.map(notAt), known);
  if (wrong.open.length === row.correct) {
    const because = `only ${nameSlots(wrong.open)} can then hold ${all}`;
    const claims = wrong.open.map((slot) => at(row.guess[slot]!, slot));
    reasons.push({ effort: 2, because, claims, rows: [row], premises: wrong.premises });
  }
  const right = sift(row.guess.map(at), known);
  if (right.premises.length === row.correct) {
    const claims = right.open.map((slot) => notAt(row.guess[slot]!, slot));
    reasons.push({ effort: 2, because: `that accounts for ${all}`, claims, rows: [row], premises: right.premises });
  }
  return reasons;
}

/** A color has the slots that the other colors do not take, and must fill those that they cannot. */
function shareSlots(rules: Rules, color: number, known: Knowledge): Reason[] {
  const others = allColors(rules).filter((other) => other !== color);
  const reasons: Reason[] = [];

  const sure = others.map((other) => ({ color: other, ...known.least(other) }));
  const room = rules.pegs - sumOf(sure);
  if (room >= 0) {
    const because =
      room === 0 ? 'that fills the code' : `that leaves only ${amount(room, 'slot')} for ${nameColor(rules, color)}`;
    reasons.push({ effort: 2, because, claims: [atMost(color, room)], rows: [], premises: premisesOf(sure) });
  }
  const able = others.map((other) => ({ color: other, ...known.most(other) }));
  const unfilled = rules.pegs - sumOf(able);
  if (unfilled > 0) {
    const because =
      unfilled === rules.pegs
        ? `no other ${colorNoun(rules)} is left`
        : `besides ${nameColor(rules, color)}, that leaves only ${namePegs(rules, pegsOf(able))} to fill ${amount(rules.pegs, 'slot')}`;
    reasons.push({ effort: 3, because, claims: [atLeast(color, unfilled)], rows: [], premises: premisesOf(able) });
  }
  return reasons;
}

/** Sets how often a color occurs against the slots it can have. */
function placeColor(rules: Rules, color: number, known: Knowledge): Reason[] {
  const [name, slots] = [nameColor(rules, color), allSlots(rules)];
  const [least, most] = [known.least(color), known.most(color)];
  const reasons: Reason[] = [];
  const say = (because: string, claims: Claim[], premises: Step[]) =>
    reasons.push({ effort: 2, because, claims, rows: [], premises });

  const barred = sift(
    slots.map((slot) => notAt(color, slot)),
    known,
  );
  const left = `that leaves ${barred.open.length === 0 ? 'no slot' : `only ${nameSlots(barred.open)}`} for ${name}`;
  if (barred.open.length < most.count) say(left, [atMost(color, barred.open.length)], barred.premises);
  if (barred.open.length === least.count && least.count > 0) {
    const claims = barred.open.map((slot) => at(color, slot));
    say(`${name} has nowhere else to go`, claims, [...least.premises, ...barred.premises]);
  }

  const placed = sift(
    slots.map((slot) => at(color, slot)),
    known,
  );
  if (placed.premises.length === most.count && most.count > 0) {
    const because = rules.repeats ? `that places every ${name}` : `no ${colorNoun(rules)} repeats`;
    say(
      because,
      placed.open.map((slot) => notAt(color, slot)),
      [...most.premises, ...placed.premises],
    );
  }
  return reasons;
}

/** Given one claim for each slot: the steps that show some of them, and the slots of the rest. */
function sift(claims: readonly Claim[], known: Knowledge): { premises: Step[]; open: number[] } {
  const steps = claims.map((claim) => known.easiestStepTo(claim));
  return { premises: steps.filter((step) => !!step), open: [...steps.keys()].filter((slot) => !steps[slot]) };
}
