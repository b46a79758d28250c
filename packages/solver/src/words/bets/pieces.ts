import { colorNoun } from '@codebreaker/engine/rules';
import { colorsOf, earnersIn, feedbackFrom, pegsOf, type Draft } from '../../bets/draft.ts';
import { rowAgainst, sparePegs, type Filling, type RowPiece } from '../../bets/pieces.ts';
import { out as ruleOut } from '../../deduction/claim.ts';
import { colorsIn, keyPegs, pegsBeyond, type Row } from '../../deduction/row.ts';
import { amount, nameColor, nameRows, nameSlots, sentence } from '../grammar.ts';
import { stateClaims } from '../proof/claims.ts';
import { nameExtras } from '../proof/telling.ts';
import { nameInRow, nameKeyPegs, namePlaced, type Voice } from './pegs.ts';

// The pieces of a bet. Each has a "say" or a "try", since a bet must never sound like a proof.

export interface Setting {
  readonly rows: readonly Row[];
  /** The colors that the player has been shown to be out. */
  readonly out: readonly number[];
  /** Whether the piece before this one was about the same row. */
  readonly isSameRow: boolean;
}

/** What the row has left to explain, which of its pegs may have earned that, and where they then go. */
export function tellRowPiece(voice: Voice, piece: RowPiece, { rows, out, isSameRow }: Setting): string[] {
  const { row, stay, move, before, after } = piece;
  const added = colorsOf([...stay, ...move]);
  const earners = earnersIn(row, after);
  const had = pegsBeyond(colorsOf([...earners.correct, ...earners.misplaced]), added);
  // A color that earned a misplaced key peg earns a correct one instead, once it is also where the row has it.
  const turned = keyPegs(feedbackFrom(before, row)) - had.length;
  if (turned > 0) return [stateGap(voice, piece), betOn(voice, piece, had, false), stateTurn(voice, turned)];

  const spare = sparePegs(row, before);
  const others = colorsIn(spare).filter((color) => !added.includes(color));
  const gone = others.filter((color) => out.includes(color));
  const barred = others.filter((color) => !gone.includes(color) && rowAgainst(rows, before, color));
  const left = spare.filter((color) => !gone.includes(color) && !barred.includes(color));
  const reasons = [
    ...(gone.length > 0 ? [sentence(stateClaims(voice.rules, gone.map(ruleOut)))] : []),
    ...(barred.length > 0 ? [stateBarred(voice, barred, rows, before)] : []),
  ];
  const hasNoChoice = stay.length === 0 && (left.length === move.length || colorsIn(left).length === 1);
  const isPlain = reasons.length === 0 && (had.length === 0 || isSameRow);
  if (isPlain && stay.length > 0 && move.length > 0) return [betOn(voice, piece, had, isPlain)];
  return [
    stateNeed(voice, piece, had.length, isSameRow),
    ...reasons,
    hasNoChoice ? takeTheRest(voice, piece, had) : betOn(voice, piece, had, isPlain),
  ];
}

function stateNeed(voice: Voice, { row, stay, before }: RowPiece, explained: number, isSameRow: boolean): string {
  const need = nameKeyPegs(voice.nouns, { correct: stay.length, misplaced: keyPegs(row) - explained - stay.length });
  if (explained === 0) return `Row ${row.number} has ${need} to explain.`;
  if (isSameRow) return `Row ${row.number} still has ${need} to explain.`;
  return `Row ${row.number} already gets ${nameEarnings(voice, row, before)}. It has ${need} left to explain.`;
}

function stateGap({ nouns }: Voice, { row, before }: RowPiece): string {
  const given = nameKeyPegs(nouns, feedbackFrom(before, row));
  return `So far row ${row.number} would get ${given}, but it has ${nameKeyPegs(nouns, row)}.`;
}

function stateTurn({ nouns }: Voice, count: number): string {
  return `A peg counts only once, so that replaces ${amount(count, nouns.misplaced)}.`;
}

function stateBarred({ rules, nouns }: Voice, colors: readonly number[], rows: readonly Row[], draft: Draft): string {
  const rowOf = (color: number) => rowAgainst(rows, draft, color)!.number;
  const sentences = [...new Set(colors.map(rowOf))]
    .sort((a, b) => a - b)
    .map((row) => {
      const pegs = nameExtras(
        rules,
        colors.filter((color) => rowOf(color) === row),
        colorsOf(pegsOf(draft)),
        'or',
      );
      return `Adding ${pegs} would give row ${row} one ${nouns.either} too many.`;
    });
  return sentences.join(' ');
}

function takeTheRest({ rules }: Voice, { row, move }: RowPiece, had: readonly number[]): string {
  const pegs = nameInRow(rules, row, colorsOf(move), had);
  if (move.length === 1) return `That leaves ${pegs}, in another slot: try ${nameSlots([move[0]!.slot])}.`;
  if (move.length === row.guess.length) return `So every peg moves: try ${namePlaced(rules, move)}.`;
  return `That leaves ${pegs}, in other slots: try ${namePlaced(rules, move)}.`;
}

/** `isPlain` says that nothing has been said of the row but what it needs. One key peg of each kind goes without even that. */
function betOn({ rules, nouns }: Voice, { row, stay, move }: RowPiece, had: readonly number[], isPlain: boolean) {
  function the(count: number, noun: string): string {
    if (isPlain && had.length + count === keyPegs(row)) return count > 1 ? 'they' : 'it';
    if (isPlain && stay.length > 0 && move.length > 0)
      return noun === nouns.correct ? `row ${row.number}'s ${noun}` : `its ${noun}`;
    const isSome = noun === nouns.correct ? count < row.correct : count < row.misplaced;
    return `the ${isSome ? 'missing ' : ''}${noun}${count > 1 ? 's' : ''}`;
  }
  const kept = `${the(stay.length, nouns.correct)} came from ${namePlaced(rules, stay)}`;
  if (move.length === 0) return `Say ${kept}, and copy ${stay.length > 1 ? 'those pegs' : 'that peg'}.`;

  const [keys, pegs] = [
    the(move.length, nouns.misplaced),
    nameInRow(rules, row, colorsOf(move), [...had, ...colorsOf(stay)]),
  ];
  const slot = nameSlots([move[0]!.slot]);
  if (stay.length > 0) {
    const [stays, moves] = [nameColor(rules, stay[0]!.color), nameColor(rules, move[0]!.color)];
    const then = stays === moves ? `one ${stays} stays and one moves` : `the ${stays} stays and the ${moves} moves`;
    return `Say ${kept}, and ${keys} from ${pegs}. Then ${then}: try it in ${slot}.`;
  }
  return move.length === 1
    ? `Say ${keys} came from ${pegs}, which then belongs in another slot: try ${slot}.`
    : `Say ${keys} came from ${pegs}, which then belong in other slots: try ${namePlaced(rules, move)}.`;
}

/** Why the last pegs disturb no row. */
export function tellFilling({ rules, nouns }: Voice, { fill, before }: Filling): string[] {
  const had = colorsOf(pegsOf(before));
  if (had.length === 0) {
    return [
      `No row got a ${nouns.either}, so use only ${colorNoun(rules)}s that are in no row: try ${namePlaced(rules, fill)}.`,
    ];
  }
  const colors = colorsIn(colorsOf(fill));
  const safe = colors.length > 1 ? 'those are safe' : 'that is safe';
  return [
    `Every ${nouns.either} is explained, so ${nameSlots(fill.map(({ slot }) => slot))} must not add another.`,
    `No row has ${nameExtras(rules, colors, had, 'or')}, so ${safe}: try ${namePlaced(rules, fill)}.`,
  ];
}

/** How a row that the piece did not speak of gets its key pegs. */
export function checkRow(voice: Voice, row: Row, draft: Draft): string {
  return `Row ${row.number} would get ${nameEarnings(voice, row, draft)}.`;
}

export function alsoExplains(rows: readonly Row[]): string {
  return `That explains ${nameRows(...rows)} too.`;
}

/** "one black key peg for green in slot 1, and one white key peg for its red". */
function nameEarnings({ rules, nouns }: Voice, row: Row, draft: Draft): string {
  const { correct, misplaced } = earnersIn(row, draft);
  return [
    { pegs: correct, noun: nouns.correct, names: namePlaced(rules, correct) },
    { pegs: misplaced, noun: nouns.misplaced, names: nameInRow(rules, row, colorsOf(misplaced), colorsOf(correct)) },
  ]
    .flatMap(({ pegs, noun, names }) => (pegs.length > 0 ? `${amount(pegs.length, noun)} for ${names}` : []))
    .join(', and ');
}
