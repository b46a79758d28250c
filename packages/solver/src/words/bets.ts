import type { Code, Feedback, Phrase } from '@codebreaker/engine';
import { listOf } from '@codebreaker/engine/words';
import { feedbackFrom, openSlots, type Draft } from '../bets/draft.ts';
import type { Misfit } from '../bets/misfit.ts';
import { mostTelling, type Question } from '../bets/question.ts';
import { tallyOf } from '../bets/tally.ts';
import type { Cell } from '../deduction/notes.ts';
import { colorsIn, keyPegs, numbersOf, type Row } from '../deduction/row.ts';
import type { Technique } from '../deduction/techniques/table.ts';
import { capitalize, nameKeyPegs, nameRows, nameSlots } from './grammar.ts';
import { listPhrases, phrase } from './phrase.ts';
import type { FeedbackNouns } from './vocabulary.ts';

// What the coach asks and answers while a guess is built. An answer says "say" or "try", since it proves nothing.

export const CAN_WORK = 'That can work';
export const IS_PROVED = 'Right';

const black = ({ correct }: FeedbackNouns): Phrase => [{ correct: 1, misplaced: 0, name: correct }];
const white = ({ misplaced }: FeedbackNouns): Phrase => [{ correct: 0, misplaced: 1, name: misplaced }];

const aBlack = (nouns: FeedbackNouns) => phrase`${nouns.correct.startsWith('R') ? 'an' : 'a'} ${black(nouns)}`;
const aWhite = (nouns: FeedbackNouns) => phrase`a ${white(nouns)}`;

function keys(nouns: FeedbackNouns, { correct, misplaced }: Feedback): Phrase {
  const name = nameKeyPegs(nouns, { correct, misplaced });
  return [correct + misplaced === 0 ? name : { correct, misplaced, name }];
}

const inSlots = (pegs: readonly Cell[]) =>
  listPhrases(pegs.map(({ color, slot }) => phrase`${[color]} in slot ${slot + 1}`));

export function askOfRow(nouns: FeedbackNouns, row: Row | undefined, draft: Draft): Phrase {
  if (!row) return [`Every row agrees so far. Which peg in slot ${draft.indexOf(null) + 1} keeps it that way?`];
  const count = tallyOf(row, draft).missing.correct > 0 ? 'correct' : 'misplaced';
  const theKey = count === 'correct' ? black(nouns) : white(nouns);
  const aKey = count === 'correct' ? aBlack(nouns) : aWhite(nouns);
  if (feedbackFrom(draft, row)[count] > 0) return phrase`Which other peg of row ${row.number} got ${aKey}?`;
  return row[count] > 1
    ? phrase`Which peg of row ${row.number} got ${aKey}?`
    : phrase`Which peg of row ${row.number} got the ${theKey}?`;
}

export function askToDeduce(
  nouns: FeedbackNouns,
  { out }: Question,
  technique: Technique,
  rows: readonly Row[],
): Phrase {
  const [row] = rows as [Row];
  const question = out
    ? [`Which ${out.length > 1 ? 'pegs' : 'peg'} cannot be in the code?`]
    : phrase`Which peg must have got ${aBlack(nouns)}?`;
  if (technique === 'one-swap') return [`Row ${row.number} is one swap from the code. Which two pegs trade places?`];
  if (technique === 'nothing-there') return phrase`Row ${row.number} got no ${nouns.either}s. ${question}`;
  if (technique === 'compare-pegs')
    return phrase`${capitalize(nameRows(...rows))} have the same pegs but one. ${question}`;
  return technique === 'compare-slots'
    ? phrase`See where ${nameRows(...rows)} differ. ${question}`
    : phrase`Look at ${nameRows(...rows)}. ${question}`;
}

export function showPeg(nouns: FeedbackNouns, row: Row | undefined, { color, slot }: Cell): Phrase {
  if (!row) return phrase`Try ${[color]} in slot ${slot + 1}. Every row still agrees.`;
  return row.guess[slot] === color
    ? phrase`Say ${[color]} in row ${row.number} got ${aBlack(nouns)}. Then it stays in slot ${slot + 1}.`
    : phrase`Say ${[color]} in row ${row.number} got ${aWhite(nouns)}. Then it moves: try slot ${slot + 1}.`;
}

export const takeOut = (pegs: readonly Cell[]): Phrase => phrase`The coach took out ${inSlots(pegs)}.`;

/** Which rows object to the player's pegs, and why. */
export function tellMisfit(nouns: FeedbackNouns, misfit: Misfit, draft: Draft): Phrase {
  if (misfit.kind === 'repeat') return phrase`This board allows no repeats, so use ${[misfit.color]} only once.`;
  if (misfit.kind === 'miscount') return tellMiscount(nouns, misfit.rows[0], draft);
  return tellDeadEnd(nouns, misfit.rows, draft);
}

function tellDeadEnd(nouns: FeedbackNouns, rows: readonly Row[], draft: Draft): Phrase {
  const needy = mostTelling(rows, draft);
  const others = listOf(numbersOf(rows.filter((row) => row !== needy)), 'or');
  if (!needy) return [`However you fill ${nameSlots(openSlots(draft))}, you spoil row ${others}.`];
  const need = phrase`Row ${needy.number} still needs ${keys(nouns, tallyOf(needy, draft).missing)}`;
  return rows.length === 1
    ? phrase`${need}, and the open slots cannot give it that.`
    : phrase`${need}, but every way to get that spoils row ${others}.`;
}

function tellMiscount(nouns: FeedbackNouns, row: Row, draft: Draft): Phrase {
  const { miscount, blamed, missing } = tallyOf(row, draft);
  const [slot = 0] = blamed;
  const peg = [row.guess[slot]!];
  if (keyPegs(row) === 0) {
    const colors = colorsIn(row.guess.filter((color) => draft.includes(color)));
    return phrase`Row ${row.number} has no ${nouns.either}s, so the code has no ${listPhrases(
      colors.map((color) => [[color]]),
      'or',
    )}.`;
  }
  if (miscount === 'too-many-correct' && row.correct === 0) {
    return phrase`Row ${row.number} has no ${black(nouns)}, so ${peg} cannot be in slot ${slot + 1}.`;
  }
  if (miscount === 'too-few' && openSlots(draft).length > 0) {
    return phrase`Row ${row.number} still needs ${keys(nouns, missing)}, and too few slots are left.`;
  }
  return phrase`Row ${row.number} has ${keys(nouns, row)}, but your pegs would give it ${keys(nouns, feedbackFrom(draft, row))}.`;
}

/** Against the dodger, a guess that fits cannot win while another code does. */
export function offerGuess(guess: Code, { canWin, isLast }: { canWin: boolean; isLast: boolean }): Phrase {
  if (isLast) return phrase`${guess} fits every row. This is your last guess.`;
  return canWin ? phrase`${guess} fits every row, so it could be the code.` : phrase`${guess} fits every row.`;
}

export const offerOpening = (guess: Code): Phrase => phrase`Any mix of pegs is a good first guess, such as ${guess}.`;

/** For a player who asks again when the guess is built. */
export function nothingToAdd(guess: Code, isLast: boolean): Phrase {
  return isLast ? phrase`All that is left is to play ${guess}.` : phrase`Play ${guess}, and see what it gets.`;
}
