import { InputError, type Rules } from '@codebreaker/engine';
import { makeHighScore, type HighScore } from '@codebreaker/engine/results/high-score';
import { say, sentences, type Sentence } from '@codebreaker/messages';

/** Signs and fractions count as numbers, so that they are reported as out of range rather than read as names. */
const NUMBER = String.raw`[+-]?[\d０-９]+(?:\.\d+)?`;
const MARK = String.raw`\s*[\t,;:]\s*|\s+[-–—]\s+`;
const MAX_LINE_LENGTH = 1000;

const isNumber = (line: string) => new RegExp(`^${NUMBER}$`).test(line);

const refusal = (cause: Sentence) => new InputError(sentences(cause, say('storage.record.how')));

export function formatHighScore({ name, score }: HighScore): string {
  return `${name}\n${score}\n`;
}

/** Reads a record as it was saved or as people edit it; docs/data.md lists the forms. Blank text is no record. */
export function parseHighScore(rules: Rules, text: string): HighScore | undefined {
  const lines = text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.some((line) => line.length > MAX_LINE_LENGTH)) {
    throw new InputError(say('storage.record.longLine', { most: MAX_LINE_LENGTH }));
  }
  // The saved form goes before all others, so that every name, even "7" or "Name,Score", reads back as written.
  const fields =
    lines.length === 2 && isNumber(lines[1]!) ? ([lines[0]!, lines[1]!] as const) : editedFields(rules, lines);
  return fields && makeHighScore(rules, fields[0], Number(fields[1].normalize('NFKC')));
}

type Fields = readonly [name: string, score: string];

function editedFields(rules: Rules, allLines: string[]): Fields | undefined {
  // Spreadsheets pad rows with empty cells.
  const lines = allLines.map((line) => line.replace(/^[\s,;]+|[\s,;]+$/g, '')).filter(Boolean);
  const header = /^"?(?:(name)\W+score|score\W+name)"?$/i.exec(lines[0] ?? '');
  const [first, second, ...rest] = header ? lines.slice(1) : lines;
  if (first === undefined) return undefined;
  if (second === undefined) return splitLine(rules, first, header);
  if (rest.length > 0) throw refusal(say('storage.record.lines', { count: allLines.length }));
  if (isNumber(second)) return [first, second];
  if (isNumber(first)) return [second, first];
  throw refusal(say('storage.record.noScore'));
}

/** Splits at a mark if there is one, and otherwise at a space. A header settles the order, and what joins the two. */
function splitLine(rules: Rules, line: string, header: RegExpExecArray | null): Fields {
  const nameFirst = header ? Boolean(header[1]) : undefined;
  const isMarked = header && new RegExp(MARK).test(header[0]) && new RegExp(MARK).test(line);
  for (const joint of isMarked ? [MARK] : [MARK, String.raw`\s+`]) {
    const forward = nameFirst !== false && new RegExp(`^(.+?)(?:${joint})"?(${NUMBER})"?$`, 's').exec(line);
    const backward = nameFirst !== true && new RegExp(`^"?(${NUMBER})"?(?:${joint})(.+)$`, 's').exec(line);
    const [name, score] = forward ? [forward[1], forward[2]] : backward ? [backward[2], backward[1]] : [];
    if (!name || !score) continue;
    if ((forward && backward) || holdsAnotherScore(rules, name, joint)) {
      throw refusal(say('storage.record.ambiguous'));
    }
    return [unquote(name), score];
  }
  throw refusal(say('storage.record.incomplete'));
}

/** "Ada,4,10" has a column too many. Spaces also occur in names, so "Agent 47 4" is clear if 47 cannot be a score. */
function holdsAnotherScore(rules: Rules, name: string, joint: string): boolean {
  const cells = name.normalize('NFKC').split(new RegExp(joint));
  if (cells.length === 1 || /^"(?:[^"]|"")*"$/.test(name)) return false;
  return cells.some((cell) => (joint === MARK ? /^"?[+-]?\d/.test(cell) : parseInt(cell) <= rules.limit));
}

function unquote(cell: string): string {
  return /^".*"$/s.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}
