import { score, type Code, type Rules } from '@codebreaker/engine';
import { listCodes, listSlots, pegOf, pegsOf } from '@codebreaker/engine/code';
import { keyPegsOf } from '@codebreaker/engine/feedback';
import { say, sentences, type Pegs, type Sentence } from '@codebreaker/messages';
import { partsOf } from '../codes/partition.ts';
import { splitOf } from '../codes/splits.ts';
import { countOf, differingSlots, keyPegs, pegsBeyond, tellsApart, totalKeyPegs } from '../deduction/row.ts';
import type { RuleStep } from '../deduction/proof.ts';
import type { Diagnosis } from '../grading/diagnosis.ts';
import { colorsTested, type Evidence, type Habit } from '../grading/habits.ts';
import type { LookAlikes, Turn } from '../grading/turn.ts';
import { chanceFigure } from './figures.ts';
import { listColors, listRows } from './lists.ts';
import { whyBetter, whyGood } from './merits.ts';
import { tellObjection } from './proof/steps.ts';

// A lesson says what was there to be seen and what the guess did about it, and ends on a guess that does better. Each
// claim can be checked on the board by counting.

/** A costly turn, with the two guesses as they stand in a sentence. */
interface Mistake extends Turn {
  readonly rules: Rules;
  readonly mended: Code;
  readonly played: Pegs;
  readonly better: Pegs;
}

/** Only the `cure` names the guess that does better. */
interface Lesson {
  readonly fault: Sentence;
  readonly cure: Sentence;
}

const LESSONS: { [Name in Habit]: (mistake: Mistake, evidence: Evidence<Name>) => Lesson } = {
  'missed-certain': (mistake, { objection }) => ({
    fault: failedCheck(mistake, objection),
    cure: say('coach.onlyFit', { guess: mistake.better }),
  }),

  'guess-limit'(mistake, { chances, objection, alike }) {
    const { left, played, better } = mistake;
    if (left === 1)
      return { fault: failedCheck(mistake, objection!), cure: say('review.lesson.lastGuess', { better }) };
    const [own, best] = [chanceFigure(chances.own, chances.exact), chanceFigure(chances.best, chances.exact)];
    return {
      fault: sentences(say('review.lesson.fewLeft', { left }), left === 2 && alike && sameAnswer(mistake, alike)),
      cure: say('review.lesson.chances', { own, played, best, better }),
    };
  },

  'repeated-row': ({ played, better }, { row }) => ({
    fault: say('review.lesson.repeated', { played, row: row.number }),
    cure: say('review.lesson.asksNew', { better }),
  }),

  'ruled-out-colors': ({ rules, played, better }, { rows, pegs }) => ({
    fault: say('review.lesson.ruledOut', {
      rows: listRows(rows),
      found: totalKeyPegs(rows),
      pegs: listColors(rules, pegs),
      played,
      slots: pegs.length,
    }),
    cure: say('review.lesson.spendsNone', { better }),
  }),

  'dropped-finds': ({ mended, played, better }, { row, kept }) => ({
    fault: say('review.lesson.dropped', { row: row.number, found: keyPegs(row), played, kept }),
    cure: say('review.lesson.keeps', { better, keeps: keyPegs(score(row.guess, mended)) }),
  }),

  'small-change': ({ guess, mended, played, better }, { row }) => ({
    fault: say('review.lesson.small', { played, row: row.number, slots: listSlots(differingSlots(row.guess, guess)) }),
    cure: say('review.lesson.changesMore', { better, more: differingSlots(row.guess, mended).length }),
  }),

  'early-shuffle': ({ rules, guess, mended, played, better }, { row }) => ({
    fault: say('review.lesson.shuffle', { row: row.number, found: keyPegs(row), pegs: rules.pegs, played }),
    cure: say('review.lesson.bringsIn', { better, added: listColors(rules, pegsBeyond(mended, guess)) }),
  }),

  'few-colors'({ rules, position, guess, mended, played, better }) {
    const [part, another] = partsOf(position, guess);
    return {
      fault: another
        ? say('review.lesson.few', { played, pegs: listColors(rules, guess) })
        : say('review.lesson.idle', { played, keys: keyPegsOf(part!) }),
      cure: say('review.lesson.asksMore', { better, pegs: listColors(rules, colorsTested({ position }, mended)) }),
    };
  },

  'overlooked-clue': (mistake, { objection }) => ({
    fault: failedCheck(mistake, objection),
    cure: say('coach.fits', { guess: mistake.better, canWin: false }),
  }),

  'one-by-one': (mistake, { alike }) => ({
    fault: sameAnswer(mistake, alike),
    cure: sentences(separation(mistake, alike), say('review.lesson.worthIt')),
  }),

  'look-alikes': (mistake, { alike }) => ({ fault: sameAnswer(mistake, alike), cure: separation(mistake, alike) }),

  'untried-colors'({ rules, mended, better }, { row, unseen }) {
    const added = mended.filter((peg) => unseen.includes(peg));
    const untried = listColors(rules, unseen, 'or');
    return {
      fault: say('review.lesson.untried', { found: keyPegs(row), pegs: rules.pegs, unseen: untried }),
      cure: say('review.lesson.bringsIn', { better, added: listColors(rules, added) }),
    };
  },

  'same-slots'({ guess, played, better }, { row }) {
    const slots = listSlots([...guess.keys()].filter((slot) => guess[slot] === row.guess[slot]));
    return {
      fault: say('review.lesson.sameSlots', { played, slots, row: row.number }),
      cure: say('review.lesson.movesMore', { better }),
    };
  },

  'no-doubles'({ rules, mended, played, better }) {
    const double = mended.find((peg) => countOf(peg, mended) > 1)!;
    return {
      fault: say('review.lesson.noDoubles', { played }),
      cure: say('review.lesson.playsTwice', { better, peg: pegOf(rules, double) }),
    };
  },
};

function lessonOf(turn: Turn, diagnosis: Exclude<Diagnosis, { habit: 'other' }>): Lesson {
  const { rules } = turn.position;
  const mended = diagnosis.better.guess;
  const mistake = { ...turn, rules, mended, played: pegsOf(rules, turn.guess), better: pegsOf(rules, mended) };
  return (LESSONS[diagnosis.habit] as (mistake: Mistake, evidence: unknown) => Lesson)(mistake, diagnosis.evidence);
}

/** The lesson of a costly guess. With no habit to name there is no rule of thumb either, so it only shows what another guess does better. */
export function teach(turn: Turn, diagnosis: Diagnosis, { hasWon = false, dodging = false } = {}): Sentence {
  const { position, guess } = turn;
  const lucky = hasWon && say('review.lesson.lucky');
  if (diagnosis.habit === 'other') {
    const better = splitOf(position, diagnosis.better.guess);
    return sentences(lucky, whyBetter(position.rules, better, splitOf(position, guess), { dodging }));
  }
  const { fault, cure } = lessonOf(turn, diagnosis);
  return sentences(lucky, fault, cure);
}

/** What is wrong with a guess, for a player who is to find a better one. Codes that look alike are theirs to find too. */
export function tellFault(turn: Turn, diagnosis?: Diagnosis): Sentence {
  if (diagnosis && diagnosis.habit !== 'other' && !('alike' in diagnosis.evidence))
    return lessonOf(turn, diagnosis).fault;
  return whyGood(turn.position.rules, splitOf(turn.position, turn.guess));
}

function failedCheck({ rules, played }: Mistake, objection: RuleStep): Sentence {
  return sentences(say('review.lesson.unfit', { played }), tellObjection(rules, objection));
}

function sameAnswer({ rules, played }: Mistake, { codes, ...keys }: LookAlikes): Sentence {
  return say('review.lesson.alike', { codes: listCodes(rules, codes, 'or'), played, keys: keyPegsOf(keys) });
}

function separation({ mended, better }: Mistake, { codes }: LookAlikes): Sentence {
  return say('review.lesson.apart', { better, tellsAll: tellsApart(codes, mended) });
}
