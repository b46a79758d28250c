import { colorOf, formatCode, parsePeg, type Clue, type Rules } from '@codebreaker/engine';
import { study } from './argument.ts';
import { conditionOf } from './claim.ts';
import { createCodeFinder, type CodeFinder } from './code-finder.ts';
import { not, type Condition } from './condition.ts';
import { findEvidence } from './evidence.ts';
import { explain } from './explanation.ts';
import type { Knowledge } from './knowledge.ts';
import { conditionOfLimit, findLimits, shareWithin, type Limit } from './limit.ts';
import { distinctRows, numbersOf, rowsOf, type Row } from './row.ts';

/**
 * Something true of every code that fits: how often a color occurs, or which colors a slot can hold. Colors are
 * letters, slots and rows count from 1, and none of the rows can be dropped from the proof.
 */
export type Fact =
  | { kind: 'count'; color: string; min: number; max: number; rows: number[]; text: string }
  | { kind: 'slot'; slot: number; colors: string; rows: number[]; text: string };

/**
 * Every fact that says more than the rules alone, each as tight as the clues allow; none if no code fits. The easiest
 * proof comes first, and among equals the fact that tells most. Mere caps such as "at most two reds" come last.
 */
export function findFacts(rules: Rules, clues: readonly Clue[]): Fact[] {
  const findCode = createCodeFinder(rules);
  const rows = distinctRows(rowsOf(clues));
  return proveInOrder(rules, findCode, rows, findLimits(rules, findCode, rows));
}

/** The first fact that does not follow from what the facts shown earlier in this game said, in data or in words. */
export function nextFact(rules: Rules, clues: readonly Clue[], shown: readonly Fact[]): Fact | undefined {
  const findCode = createCodeFinder(rules);
  const board = rowsOf(clues);
  const rows = distinctRows(board);
  const said = shown.flatMap((fact) => saidBy(rules, board, fact));
  const isFresh = (limit: Limit) => findCode([], not(conditionOfLimit(limit)), ...said).code !== undefined;
  return proveInOrder(rules, findCode, rows, findLimits(rules, findCode, rows).filter(isFresh))[0];
}

function proveInOrder(rules: Rules, findCode: CodeFinder, rows: readonly Row[], limits: readonly Limit[]): Fact[] {
  const studies = new Map<string, Knowledge>();
  function studyOf(cited: readonly Row[]): Knowledge {
    const key = numbersOf(cited).join();
    if (!studies.has(key)) studies.set(key, study(rules, cited));
    return studies.get(key)!;
  }

  return limits
    .map((limit) =>
      findEvidence(findCode, rows, not(conditionOfLimit(limit)))
        .map((cited) => ({ limit, cited, ...explain(rules, limit, cited, studyOf(cited)) }))
        .reduce((easiest, proof) => (proof.effort < easiest.effort ? proof : easiest)),
    )
    .sort(
      (one, other) =>
        Number(isMereCap(one.limit)) - Number(isMereCap(other.limit)) ||
        one.effort - other.effort ||
        shareWithin(rules, one.limit) - shareWithin(rules, other.limit),
    )
    .map(({ limit, cited, text }) => factOf(rules, limit, numbersOf(cited), text));
}

/** However easy to prove, a limit that neither finds a color nor rules it out makes a poor hint. */
function isMereCap(limit: Limit): boolean {
  return limit.kind === 'count' && limit.min === 0 && limit.max > 0;
}

/** A fact's text may have said more than its data, on the way to it or beside it. Wording it again shows what. */
function saidBy(rules: Rules, board: readonly Row[], fact: Fact): Condition[] {
  const limit = limitOf(rules, fact);
  const cited = board.filter(({ number }) => fact.rows.includes(number));
  const { lines } = explain(rules, limit, cited, study(rules, cited));
  return [conditionOfLimit(limit), ...lines.flatMap(({ claims }) => claims.map(conditionOf))];
}

function factOf(rules: Rules, limit: Limit, rows: number[], text: string): Fact {
  return limit.kind === 'count'
    ? { kind: 'count', color: colorOf(rules, limit.color).letter, min: limit.min, max: limit.max, rows, text }
    : { kind: 'slot', slot: limit.slot + 1, colors: formatCode(rules, limit.colors), rows, text };
}

function limitOf(rules: Rules, fact: Fact): Limit {
  const pegOf = (letter: string) => parsePeg(rules, letter)!;
  return fact.kind === 'count'
    ? { kind: 'count', color: pegOf(fact.color), min: fact.min, max: fact.max }
    : { kind: 'slot', slot: fact.slot - 1, colors: [...fact.colors].map(pegOf) };
}
