import type { Rules } from '@codebreaker/engine';
import { allColors, at, atLeast, atMost, isCap, notAt, opposite, out, pegClaims } from '../claim.ts';
import { colorsIn, countOf, keyPegs, totalKeyPegs, type Row } from '../row.ts';
import { implication, only, sumAtLeast, sumAtMost, type Amount, type Rule } from './rule.ts';

export function nothingThere(_: Rules, row: Row): Rule[] {
  return keyPegs(row) === 0 ? [implication('no-key-pegs', [row], [], colorsIn(row.guess).map(out))] : [];
}

export function noneInPlace(_: Rules, row: Row): Rule[] {
  const absences = row.guess.map((color, slot) => notAt(color, slot));
  return row.correct === 0 && row.misplaced > 0 ? [implication('no-correct-pegs', [row], [], absences)] : [];
}

export function allThere(rules: Rules, row: Row): Rule[] {
  if (keyPegs(row) !== rules.pegs) return [];
  if (row.misplaced === 0) return [implication('every-peg-correct', [row], [], inPlace(row).flat())];
  const claims = allColors(rules).flatMap((color) => {
    const count = countOf(color, row.guess);
    return [...(count > 0 ? [atLeast(color, count)] : []), ...pegClaims(rules, color, count).slice(0, 1).map(opposite)];
  });
  return [implication('every-peg-counts', [row], [], claims)];
}

/** What the sums of a row give when nothing else is known. */
export function countOneRow(rules: Rules, row: Row): Rule[] {
  const isAllOneColor = colorsIn(row.guess).length === 1;
  const hasNowhereToMove = row.misplaced > 0 && (isAllOneColor || row.correct === rules.pegs - 1);
  if (hasNowhereToMove || keyPegs(row) > rules.pegs) return [implication('impossible-feedback', [row], [], [])];
  if (keyPegs(row) === 0 || keyPegs(row) === rules.pegs) return [];
  return [...keyPegsNeeded(rules, row), keyPegsExplained(rules, row), ...misses(rules, [row])].flatMap((rule) =>
    rule.deduce({ has: () => false }).map(({ claims }) => implication(rule.reason, [row], [], claims)),
  );
}

export function onlyPegLeft(_: Rules, row: Row): Rule[] {
  return withPremises([sumAtLeast('correct-pegs-needed', [row], inPlace(row), row.correct)]);
}

export function alreadyPlaced(_: Rules, row: Row): Rule[] {
  return withPremises([sumAtMost('correct-pegs-explained', [row], inPlace(row), row.correct)]);
}

export function restAreIn(rules: Rules, row: Row): Rule[] {
  return withPremises(keyPegsNeeded(rules, row));
}

export function restAreOut(rules: Rules, row: Row): Rule[] {
  return withPremises([keyPegsExplained(rules, row)]);
}

export function missingPegs(rules: Rules, row: Row): Rule[] {
  return keyPegs(row) === 0 ? [] : withPremises(misses(rules, [row]));
}

/** The pegs of the code that rows with no color in common lack are as many as the rows' key pegs leave over. */
export function misses(rules: Rules, rows: readonly Row[]): Rule[] {
  const played = rows.flatMap(({ guess }) => guess);
  const lacked = allColors(rules).map((color) => pegClaims(rules, color, countOf(color, played)));
  const missed = rules.pegs - totalKeyPegs(rows);
  const needed = sumAtLeast('misses-needed', rows, lacked, missed);
  // Each cap has to be set against the row's own pegs of that color, and nobody can keep up with many.
  return [
    sumAtMost('misses-explained', rows, lacked, missed),
    only(needed, ({ premises }) => premises.filter(isCap).length <= 2),
  ];
}

function keyPegsExplained(rules: Rules, row: Row): Rule {
  return sumAtMost('key-pegs-explained', [row], shared(rules, row), keyPegs(row));
}

function keyPegsNeeded(rules: Rules, row: Row): Rule[] {
  const colors = colorsIn(row.guess);
  const found = keyPegs(row);
  const exact = colors
    .filter((color) => found > 0 && countOf(color, row.guess) > found)
    .map((color) => {
      const othersOut = colors.filter((other) => other !== color).map(out);
      return implication('one-color-counts', [row], othersOut, [atLeast(color, found), atMost(color, found)]);
    });
  return [...exact, sumAtLeast('key-pegs-needed', [row], shared(rules, row), found)];
}

function inPlace(row: Row): Amount[] {
  return row.guess.map((color, slot) => [at(color, slot)]);
}

function shared(rules: Rules, { guess }: Row): Amount[] {
  return colorsIn(guess).map((color) => pegClaims(rules, color, 0, countOf(color, guess)));
}

/** What needs no premise is read off the row, and belongs to an easier technique. */
function withPremises(rules: readonly Rule[]): Rule[] {
  return rules.map((rule) => only(rule, ({ premises }) => premises.length > 0));
}
