import { score, type Code, type Feedback, type Phrase, type Rules } from '@codebreaker/engine';
import { symbolWords } from '@codebreaker/engine/words/board';
import { colorNoun } from '@codebreaker/engine/rules';
import { listOf } from '@codebreaker/engine/words';
import { partsOf } from '../codes/partition.ts';
import { splitOf } from '../codes/splits.ts';
import { colorsIn, countOf, differingSlots, keyPegs, pegsBeyond, totalKeyPegs, type Row } from '../deduction/row.ts';
import type { RuleStep } from '../deduction/proof.ts';
import type { Diagnosis } from '../grading/diagnosis.ts';
import type { Evidence, Habit } from '../grading/habits.ts';
import { lookAlikesOf, tellsApart, untriedIn, type LookAlikes, type Turn } from '../grading/turn.ts';
import { chanceFigure, priceOf } from './figures.ts';
import { amount, capitalize, nameRows, nameSlots, numberWord } from './grammar.ts';
import { whyBetter, type Comparison } from './merits.ts';
import { listCodes, phrase } from './phrase.ts';
import { proseOf, tellSteps } from './proof/steps.ts';
import { feedbackNouns, type FeedbackNouns } from './vocabulary.ts';

// A lesson says what was there to be seen, what the guess did about it, and what to do instead, ending on a guess that
// does it. Each claim can be checked on the board by counting.

/** A costly turn, with the words that its lesson needs. */
interface Mistake extends Turn {
  readonly rules: Rules;
  readonly options: Comparison;
  readonly nouns: FeedbackNouns;
  /** "color", "digit" or "letter". */
  readonly color: string;
  readonly better: Code;
  /** "costs only 0.06". */
  readonly costs: string;
}

const LESSONS: { [Name in Habit]: (mistake: Mistake, evidence: Evidence<Name>) => Phrase } = {
  'missed-certain': (mistake, { objection }) =>
    phrase`${failedCheck(mistake, objection)} Only ${mistake.better} fit every row, so the win was there to take.`,

  'guess-limit': (mistake, { chances, objection, alike }) => {
    const { left, guess, better } = mistake;
    if (left === 1) {
      return phrase`This was your last guess, so it had to be a code that fit every row, such as ${better}. ${failedCheck(mistake, objection!)}`;
    }
    const [own, best] = [chances.own, chances.best].map((chance) => chanceFigure(chance, chances.exact));
    const gain = chances.best === 1 && chances.exact ? 'certain' : best!;
    const risk =
      left > 2
        ? phrase`one unhelpful answer could lose the game. Some answers to ${guess} leave too many codes to get through.`
        : phrase`this one had to tell the codes apart.${alike ? phrase` ${sameAnswer(mistake, alike)}` : ''}`;
    return phrase`You had only ${numberWord(left)} guesses left, so ${risk} Your chance of finishing in time was ${own!}, and ${better} makes it ${gain}.`;
  },

  'repeated-row': ({ guess, nouns, better, costs }, { row }) =>
    phrase`You had already played ${guess} in ${nameRows(row)}, so it could only get the same ${nouns.either}s again. Make every row a new question: ${better} ${costs}.`,

  'ruled-out-colors': ({ rules, nouns, color, guess, better, costs }, { rows, pegs }) => {
    const colors = colorsIn(pegs);
    const reason =
      totalKeyPegs(rows) === 0
        ? `earned no ${nouns.either}s`
        : `${rows.length > 1 ? `share no ${color} and between them ` : ''}found all ${numberWord(rules.pegs)} pegs`;
    const out = `${nameSymbols(rules, colors)} ${colors.length > 1 ? 'were' : 'was'} out`;
    const spent = `${slotCount(rules, pegs.length)} on ${colors.length > 1 ? 'them' : 'it'}`;
    return phrase`${opening(...rows)} ${reason}, so ${out}. ${guess} spent ${spent} all the same. Give every slot to a ${color} that could still be in: ${better} ${costs}.`;
  },

  'dropped-finds': ({ rules, guess, better, costs }, { row, kept }) => {
    const found = keyPegs(row) === rules.pegs ? 'all' : `${numberWord(keyPegs(row))} of the`;
    const keep = keyPegs(score(row.guess, better));
    const advice =
      keep === rules.pegs
        ? 'Keep them all, and change only their order'
        : `Keep ${numberWord(keep)} of that row’s pegs in play while you try others`;
    return phrase`${opening(row)} found ${found} ${numberWord(rules.pegs)} pegs, and ${guess} ${kept === 0 ? 'followed up none of them' : `kept only ${amount(kept, 'peg')} from it`}. ${advice}: ${better} ${costs}.`;
  },

  'small-change': ({ guess, better, costs }, { row }) => {
    const changed = differingSlots(row.guess, guess);
    const more = differingSlots(row.guess, better).length;
    return phrase`${guess} is ${nameRows(row)} with only ${nameSlots(changed)} changed. That is easy to read, but the other slots just repeat a question you had asked. Change ${amount(more, 'slot')} at once: ${better} ${costs}.`;
  },

  'early-shuffle': ({ rules, nouns, guess, better, costs }, { row }) => {
    const added = colorsIn(pegsBeyond(better, guess)).map((peg) =>
      guess.includes(peg) ? `another ${symbolWords(rules, peg).name}` : symbolWords(rules, peg).one,
    );
    return phrase`${opening(row)} found only ${numberWord(keyPegs(row))} of the ${numberWord(rules.pegs)} pegs. ${guess} is the same pegs in a new order, so it was bound to earn ${amount(keyPegs(row), nouns.either)} again. Swap in ${listOf(added)} to look for what is missing: ${better} ${costs}.`;
  },

  'few-colors': (mistake) => {
    const { rules, color, nouns, rows, guess, better, costs } = mistake;
    const [colors, [part, ...otherParts]] = [colorsIn(guess), partsOf(mistake.position, guess)];
    const { many } = symbolWords(rules, colors[0]!);
    const fault =
      otherParts.length === 0
        ? `was bound to get ${nameFeedback(nouns, part!)}, as the rows before it showed, so it told you nothing`
        : colors.length === 1
          ? `can only show how many ${many} the code has, and not where they go`
          : `asks about only ${nameSymbols(rules, colors)}`;
    const found = colorsIn(better).filter((peg) => !colors.includes(peg) && isCounted(rows, peg));
    const advice =
      found.length > 0
        ? `Mix in ${nameSymbols(rules, found)}, which you had found, to learn where ${found.length > 1 ? 'they go' : 'it goes'}`
        : `${capitalize(amount(colorsIn(better).length, `different ${color}`))} ask more at once`;
    return phrase`${guess} ${fault}. ${advice}: ${better} ${costs}.`;
  },

  'overlooked-clue': (mistake, { objection }) =>
    phrase`${failedCheck(mistake, objection)} ${mistake.better} fits every row, and ${mistake.costs}.`,

  'one-by-one': (mistake, { alike }) =>
    phrase`${sameAnswer(mistake, alike)} You could be left ${alike.codes.length === 2 ? 'guessing between them' : 'trying them one by one'}. ${mistake.better} cannot be the code, but it ${separation(mistake, alike)}, and ${mistake.costs}.`,

  'look-alikes': (mistake, { alike }) =>
    phrase`${sameAnswer(mistake, alike)} When few codes are left, list them and test where they differ: ${mistake.better} ${separation(mistake, alike)}, and ${mistake.costs}.`,

  'untried-colors': ({ rules, color, rows, guess, better, costs }, { row, unseen }) => {
    const added = colorsIn(better).filter((peg) => unseen.includes(peg));
    const tried = untriedIn(rows, guess).length;
    return phrase`${keyPegs(row) === 0 ? 'No row had found a peg' : `Your best row had found only ${numberWord(keyPegs(row))} of the ${numberWord(rules.pegs)} pegs`}, and you had yet to try ${nameSymbols(rules, unseen, 'or')}. ${guess} brought in ${tried > 0 ? 'only ' : ''}${amount(tried, `new ${color}`)}. Make room for ${nameSymbols(rules, added)}: ${better} ${costs}.`;
  },

  'same-slots': ({ guess, better, costs }, { row }) => {
    const same = [...guess.keys()].filter((slot) => guess[slot] === row.guess[slot]);
    return phrase`${guess} left ${nameSlots(same)} as they were in ${nameRows(row)}, so there it asked the same question twice. A peg in a new slot tests its place as well: ${better} ${costs}.`;
  },

  'no-doubles': ({ rules, color, guess, better, costs }) => {
    const doubled = colorsIn(better).filter((peg) => countOf(peg, better) > 1);
    return phrase`Most of the codes that still fit had a ${color} twice, and ${guess} did not test for that. Try a pair of ${symbolWords(rules, doubled[0]!).many}: ${better} ${costs}.`;
  },
};

/** The lesson of a costly guess. */
export function teach(turn: Turn, diagnosis: Diagnosis, hasWon: boolean, options: Comparison): Phrase {
  const { rules } = turn.position;
  const better = diagnosis.better.guess;
  const costs = priceOf(diagnosis.better);
  const mistake = { ...turn, rules, options, nouns: feedbackNouns(options), color: colorNoun(rules), better, costs };
  const lesson =
    diagnosis.habit === 'other'
      ? nearMiss(mistake)
      : (LESSONS[diagnosis.habit] as (mistake: Mistake, evidence: unknown) => Phrase)(mistake, diagnosis.evidence);
  return hasWon ? phrase`It won, but that took luck. ${lesson}` : lesson;
}

/** With no habit to name there is no rule of thumb either, so it only shows what another guess does better. */
function nearMiss({ position, guess, better, options }: Mistake): Phrase {
  const why = whyBetter(splitOf(position, better), splitOf(position, guess), options);
  return options.dodging
    ? phrase`This guess let the dodger hold out longer. ${why}`
    : phrase`No bad habit was behind this guess. ${why}`;
}

/** "green and red", or "the 3 and the 5": among slots and counts, a bare digit would be taken for a number. */
function nameSymbols(rules: Rules, colors: readonly number[], conjunction = 'and'): string {
  const article = colorNoun(rules) === 'color' ? '' : 'the ';
  const names = colors.toSorted((a, b) => a - b).map((color) => article + symbolWords(rules, color).name);
  return listOf(names, conjunction);
}

/** Whether a row of nothing else has shown that the color is in the code. */
function isCounted(rows: readonly Row[], color: number): boolean {
  return rows.some((row) => keyPegs(row) > 0 && row.guess.every((peg) => peg === color));
}

function failedCheck({ rules, guess, options }: Mistake, objection: RuleStep): Phrase {
  return phrase`${guess} could not be the code. ${proseOf(tellSteps(rules, objection.rows, [objection], options))}`;
}

function sameAnswer({ position, nouns, guess }: Mistake, { codes, ...feedback }: LookAlikes): Phrase {
  const count = numberWord(position.codes.length);
  return phrase`Of the ${count} codes that fit, ${listCodes(codes)} would ${codes.length === 2 ? 'both' : 'all'} give ${guess} ${nameFeedback(nouns, feedback)}.`;
}

function separation(mistake: Mistake, { codes }: LookAlikes): string {
  if (!tellsApart(codes, mistake.better)) return 'tests several of those at once';
  const which = lookAlikesOf({ ...mistake, guess: mistake.better }) ? 'each of those' : 'every code that fit';
  return `gets different ${mistake.nouns.either}s from ${which}`;
}

function nameFeedback(nouns: FeedbackNouns, { correct, misplaced }: Feedback): string {
  const marks = [correct > 0 && amount(correct, nouns.correct), misplaced > 0 && amount(misplaced, nouns.misplaced)];
  return listOf(marks.filter((mark) => mark !== false)) || amount(0, nouns.either);
}

function slotCount({ pegs }: Rules, count: number): string {
  return count === pegs ? 'every slot' : amount(count, 'slot');
}

/** "Row 2", to begin a sentence. */
function opening(...rows: Row[]): string {
  return capitalize(nameRows(...rows));
}
