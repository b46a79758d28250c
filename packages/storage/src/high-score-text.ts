import { InputError, type Rules } from '@codebreaker/engine';
import { makeHighScore, type HighScore } from '@codebreaker/engine/results/high-score';

/** Signs and fractions count as numbers, so that they are reported as out of range rather than read as names. */
const NUMBER = String.raw`[+-]?[\d０-９]+(?:\.\d+)?`;
const MARK = String.raw`\s*[\t,;:]\s*|\s+[-–—]\s+`;
const MAX_LINE_LENGTH = 1000;

const isNumber = (line: string) => new RegExp(`^${NUMBER}$`).test(line);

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
    throw new InputError(`It has a line of over ${MAX_LINE_LENGTH} characters.`);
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
  if (rest.length > 0) throw new InputError(`It has ${allLines.length} lines, where one name and one score belong.`);
  if (isNumber(second)) return [first, second];
  if (isNumber(first)) return [second, first];
  throw new InputError(
    'Neither of its lines is just a score. Put one name on the first line and its score on the second.',
  );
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
      throw new InputError(
        'It is ambiguous: more than one number on its line could be the score. Put the name on the first line and the score on the second.',
      );
    }
    return [unquote(name), score];
  }
  throw new InputError('It needs both a name and a score: the name on the first line and the score on the second.');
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
