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
import { whyBetter } from './merits.ts';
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

const LESSONS: { [Name in Habit]: (mistake: Mistake, evidence: Evidence<Name>) => Sentence } = {
  'missed-certain': (mistake, { objection }) =>
    sentences(failedCheck(mistake, objection), say('coach.onlyFit', { guess: mistake.better })),

  'guess-limit'(mistake, { chances, objection, alike }) {
    const { left, played, better } = mistake;
    if (left === 1) return sentences(say('review.lesson.lastGuess', { better }), failedCheck(mistake, objection!));
    const [own, best] = [chanceFigure(chances.own, chances.exact), chanceFigure(chances.best, chances.exact)];
    return sentences(
      say('review.lesson.fewLeft', { left }),
      left === 2 && alike && sameAnswer(mistake, alike),
      say('review.lesson.chances', { own, played, best, better }),
    );
  },

  'repeated-row': ({ played, better }, { row }) => say('review.lesson.repeated', { played, row: row.number, better }),

  'ruled-out-colors': ({ rules, played, better }, { rows, pegs }) =>
    say('review.lesson.ruledOut', {
      rows: listRows(rows),
      found: totalKeyPegs(rows),
      pegs: listColors(rules, pegs),
      played,
      slots: pegs.length,
      better,
    }),

  'dropped-finds': ({ mended, played, better }, { row, kept }) =>
    say('review.lesson.dropped', {
      row: row.number,
      found: keyPegs(row),
      played,
      kept,
      better,
      keeps: keyPegs(score(row.guess, mended)),
    }),

  'small-change': ({ guess, mended, played, better }, { row }) =>
    say('review.lesson.small', {
      played,
      row: row.number,
      slots: listSlots(differingSlots(row.guess, guess)),
      better,
      more: differingSlots(row.guess, mended).length,
    }),

  'early-shuffle': ({ rules, guess, mended, played, better }, { row }) =>
    say('review.lesson.shuffle', {
      row: row.number,
      found: keyPegs(row),
      pegs: rules.pegs,
      played,
      better,
      added: listColors(rules, pegsBeyond(mended, guess)),
    }),

  'few-colors'({ rules, position, guess, mended, played, better }) {
    const [part, another] = partsOf(position, guess);
    return sentences(
      another
        ? say('review.lesson.few', { played, pegs: listColors(rules, guess) })
        : say('review.lesson.idle', { played, keys: keyPegsOf(part!) }),
      say('review.lesson.asksMore', { better, pegs: listColors(rules, colorsTested({ position }, mended)) }),
    );
  },

  'overlooked-clue': (mistake, { objection }) =>
    sentences(failedCheck(mistake, objection), say('coach.fits', { guess: mistake.better, canWin: false })),

  'one-by-one': (mistake, { alike }) =>
    sentences(sameAnswer(mistake, alike), separation(mistake, alike), say('review.lesson.worthIt')),

  'look-alikes': (mistake, { alike }) => sentences(sameAnswer(mistake, alike), separation(mistake, alike)),

  'untried-colors': ({ rules, mended, better }, { row, unseen }) =>
    say('review.lesson.untried', {
      found: keyPegs(row),
      pegs: rules.pegs,
      unseen: listColors(rules, unseen, 'or'),
      better,
      added: listColors(
        rules,
        mended.filter((peg) => unseen.includes(peg)),
      ),
    }),

  'same-slots': ({ guess, played, better }, { row }) =>
    say('review.lesson.sameSlots', {
      played,
      slots: listSlots([...guess.keys()].filter((slot) => guess[slot] === row.guess[slot])),
      row: row.number,
      better,
    }),

  'no-doubles': ({ rules, mended, played, better }) =>
    say('review.lesson.noDoubles', {
      played,
      better,
      peg: pegOf(
        rules,
        mended.find((peg) => countOf(peg, mended) > 1)!,
      ),
    }),
};

/** The lesson of a costly guess. With no habit to name there is no rule of thumb either, so it only shows what another guess does better. */
export function teach(turn: Turn, diagnosis: Diagnosis, { hasWon = false, dodging = false } = {}): Sentence {
  const { position, guess } = turn;
  const { rules } = position;
  const mended = diagnosis.better.guess;
  const mistake = { ...turn, rules, mended, played: pegsOf(rules, guess), better: pegsOf(rules, mended) };
  const lesson =
    diagnosis.habit === 'other'
      ? whyBetter(rules, splitOf(position, mended), splitOf(position, guess), { dodging })
      : (LESSONS[diagnosis.habit] as (mistake: Mistake, evidence: unknown) => Sentence)(mistake, diagnosis.evidence);
  return hasWon ? sentences(say('review.lesson.lucky'), lesson) : lesson;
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
