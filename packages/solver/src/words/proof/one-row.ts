import { score, type Code } from '@codebreaker/engine';
import { listSlots } from '@codebreaker/engine/code';
import { list, say, sentences, type Sentence } from '@codebreaker/messages';
import { allSlots, isOfSlot, isOut, notAt } from '../../deduction/claim.ts';
import { colorsIn, keyPegs, pegsBeyond, type Row } from '../../deduction/row.ts';
import { listPlaced, listRows } from '../lists.ts';
import { pegsAllowed, pegsFound, type Reasons, type StepToWord } from './reason.ts';

/** All the row's pegs of the colors that the claims speak of. */
const pegsNamed = ({ row, claims }: StepToWord) => row.guess.filter((peg) => claims.some(({ color }) => color === peg));

const hasKeyPegs = (row: Row) => say('proof.hasKeyPegs', { row: row.number, count: keyPegs(row) });

const correctKeys = ({ correct }: Row) => ({ correct, misplaced: 0 });

export const hasCorrect = (row: Row) =>
  row.correct > 0
    ? say('proof.hasCorrect', { row: row.number, keys: correctKeys(row) })
    : say('proof.noCorrect', { rows: list('and', [row.number]) });

const noneMoves = (row: Row) => say('proof.noneMoves', { row: row.number });

export const ONE_ROW = {
  'no-key-pegs': ({ rows }) => say('proof.noKeyPegs', { rows: listRows(rows) }),
  'no-correct-pegs': ({ rows }) => say('proof.noCorrect', { rows: listRows(rows) }),
  'every-peg-counts': ({ row }) => say('proof.allCount', { row: row.number }),
  'every-peg-correct': ({ row }) => hasCorrect(row),

  'impossible-feedback'({ rules, row }) {
    if (keyPegs(row) > rules.pegs) return say('proof.tooManyKeyPegs', { row: row.number });
    return say('proof.nowhereToMove', { row: row.number });
  },

  'one-color-counts': (step) => sentences(hasKeyPegs(step.row), onlyFrom(step, colorsIn(pegsNamed(step)))),

  'key-pegs-explained'(step) {
    const { row, premises, fails, name } = step;
    const earners = pegsFound(premises);
    const left = keyPegs(row) - earners.length;
    if (fails) return sentences(hasKeyPegs(row), say('proof.wouldEarn', { pegs: name(earners) }));
    const explained = { row: row.number, count: keyPegs(row), earners: name(earners) };
    if (left === 0) return say('proof.explained', explained);
    return say('proof.fewOver', { ...explained, left, pegs: name(pegsNamed(step)) });
  },

  'key-pegs-needed'(step) {
    const { row, premises, claims, fails, name } = step;
    const able = pegsAllowed(row.guess, premises);
    const idle = able.length - keyPegs(row);
    const others = pegsBeyond(able, pegsNamed(step));
    function need(): Sentence {
      if (fails) return say('proof.tooFewAble', { count: able.length });
      if (idle === 0 || colorsIn(able).length === 1) return onlyFrom(step, able);
      return claims.length === 1
        ? say('proof.restFrom', { others: name(others), peg: name([claims[0]!.color]) })
        : say('proof.fewIdle', { pegs: name(able), idle });
    }
    return sentences(hasKeyPegs(row), need());
  },

  'correct-pegs-explained'({ rules, row, premises, fails }) {
    const pegs = listPlaced(rules, premises.filter(isOfSlot));
    if (fails) return sentences(hasCorrect(row), say('proof.wouldBeRight', { pegs }));
    return say('proof.correctExplained', { row: row.number, keys: correctKeys(row), pegs });
  },

  'correct-pegs-needed'({ row, premises, fails, name }) {
    const able = row.guess.filter((peg, slot) => !premises.includes(notAt(peg, slot)));
    const needed = { row: row.number, keys: correctKeys(row), pegs: name(able) };
    return fails ? say('proof.tooFewInPlace', needed) : say('proof.onlyInPlace', needed);
  },

  'would-be-misplaced'(step) {
    const { rules, row, claims, name } = step;
    return claims.some(isOut)
      ? sentences(noneMoves(row), say('proof.cannotStay', { pegs: name(colorsIn(pegsNamed(step))) }))
      : sentences(
          ...colorsIn(pegsNamed(step)).map((color) =>
            say('proof.notAllInPlace', { row: row.number, peg: name([color]) }),
          ),
          say('proof.wouldMove', { pegs: { ...listPlaced(rules, claims.filter(isOfSlot)), join: 'or' } }),
        );
  },

  'none-moves': ({ row }) => noneMoves(row),

  'must-be-correct': ({ row, premises, name }) =>
    sentences(noneMoves(row), say('proof.foundThere', { pegs: name(pegsFound(premises)) })),

  /** The premises place every peg of a guess, in slot order. */
  'scores-otherwise'({ rules, row, premises, name }) {
    const guess = premises.map(({ color }) => color);
    const would = score(guess, row.guess);
    if (would.correct === rules.pegs) return say('proof.sameAsRow', { row: row.number });
    if (keyPegs(would) !== keyPegs(row)) {
      const pegs = name(pegsBeyond(row.guess, pegsBeyond(row.guess, guess)));
      return sentences(hasKeyPegs(row), say('proof.wouldShare', { pegs }));
    }
    const slots = listSlots(allSlots(rules).filter((slot) => guess[slot] === row.guess[slot]));
    return sentences(hasCorrect(row), say('proof.wouldMatch', { slots }));
  },
} satisfies Reasons;

const onlyFrom = ({ row, name }: StepToWord, pegs: Code) =>
  say('proof.onlyFrom', { count: keyPegs(row), pegs: name(pegs) });
