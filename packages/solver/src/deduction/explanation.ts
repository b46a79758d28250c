import { colorNoun, type Rules } from '@codebreaker/engine';
import { argue, effortOfLines, stateLine, type Line } from './argument.ts';
import { isNews, isOut, keyOf, type Claim } from './claim.ts';
import type { Knowledge } from './knowledge.ts';
import { claimsOf, goalsOf, type Limit } from './limit.ts';
import type { Row } from './row.ts';
import { nameColor, nameColors, nameRows, sentence, stateClaims } from '../words/grammar.ts';

export interface Explanation {
  readonly text: string;
  /** The argument in the text. It is empty when the text only names the rows. */
  readonly lines: readonly Line[];
  /** Higher is harder to follow. */
  readonly effort: number;
}

/** Working a fact out unaided is harder than following any short argument. */
const UNAIDED = 20;

/** Words a limit that the rows prove, given what a study of just those rows has shown. */
export function explain(rules: Rules, limit: Limit, rows: readonly Row[], known: Knowledge): Explanation {
  const claims = claimsOf(rules, limit);
  const argued = argue(known, goalsOf(rules, limit));
  if (!argued) return { text: nameTheRows(rules, claims, rows), lines: [], effort: UNAIDED + rows.length };

  const last = argued.at(-1)!;
  const lastKeys = last.claims.map(keyOf);
  const isStated = claims.every((claim) => lastKeys.includes(keyOf(claim)));
  const lines = isStated ? argued.with(-1, withSiblings(rules, last)) : argued;
  const clauses = lines.map((line) => stateLine(rules, line));
  if (!isStated) clauses.push(conclude(rules, limit));
  return { text: clauses.map(sentence).join(' '), lines, effort: effortOfLines(lines) + clauses.length + rows.length };
}

/** A reason that rules out, finds or places several colors may as well name them all. */
function withSiblings(rules: Rules, { reason, claims }: Line): Line {
  const news = reason.claims.filter((claim) => isNews(rules, claim));
  const found = news.filter(({ kind }) => kind === 'atLeast').map(({ color }) => color);
  const has = (kind: Claim['kind']) => claims.some((claim) => claim.kind === kind);
  if (has('notAt')) return { reason, claims };
  if (has('at') || news.length <= 2) return { reason, claims: news };
  if (claims.some(isOut)) return { reason, claims: news.filter(isOut) };
  return { reason, claims: has('atLeast') ? news.filter(({ color }) => found.includes(color)) : claims };
}

function conclude(rules: Rules, limit: Limit): string {
  if (limit.kind === 'slot' && limit.colors.length <= rules.colors.length / 2) {
    const only = limit.colors.length === 1 ? 'only ' : '';
    return `that leaves ${only}${nameColors(rules, limit.colors, 'or')} for slot ${limit.slot + 1}`;
  }
  const claims = claimsOf(rules, limit);
  const together = limit.kind === 'count' && claims.length > 1 ? 'together, ' : '';
  return `${together}that means ${stateClaims(rules, claims)}`;
}

function nameTheRows(rules: Rules, claims: readonly Claim[], rows: readonly Row[]): string {
  const [name, ending] = [nameRows(...rows), rows.length === 1 ? 's' : ''];
  const out = claims.find(isOut);
  if (!out) return sentence(`${name} show${ending} that ${stateClaims(rules, claims)}`);
  const article = colorNoun(rules) === 'digit' ? 'the digit ' : '';
  return sentence(`${name} rule${ending} out ${article}${nameColor(rules, out.color)}`);
}
