import type { Rules } from '@codebreaker/engine';
import { exampleCode } from '@codebreaker/engine/code';
import { showCode } from '@codebreaker/engine/notation/code';
import { say, type Sentence, type Value } from '@codebreaker/messages';
import type { NextHint } from '@codebreaker/referee';
import { ownWord } from '../../terminal/typed-words.ts';
import type { Asking } from '../board.ts';
import { isFull, type ShownRow } from './entry.ts';

// What the keys do, for the foot of the board. Each entry is short enough for 40 columns, and the most useful comes first.

type Next = NextHint | 'answer';

/** The words to type come after the main key, and before the arrows, which a narrow window does without. */
export function listKeys(rules: Rules, asking: Asking, row: ShownRow, next?: Next): readonly Value[] {
  if (asking.isText) return asking.offered;
  const [main, ...arrows] = keysAt(rules, asking, row, next);
  return [main!, ...asking.offered.filter((word) => !(next && word === ownWord('hint'))), ...arrows];
}

function keysAt(rules: Rules, { isHidden, pinsFor }: Asking, { pegs }: ShownRow, next?: Next): Sentence[] {
  if (pinsFor) return [say('terminal.key.pins'), say('terminal.key.countR'), say('terminal.key.countW')];
  if (isHidden) return [say('terminal.key.hidden', { pegs: rules.pegs })];
  if (next) return [say('terminal.key.next', { next })];
  if (isFull(pegs)) return [say('terminal.key.play'), say('terminal.key.change')];
  if (pegs.some((peg) => peg !== null)) return [say('terminal.key.begun')];
  return [say('terminal.key.type', { example: showCode(rules, exampleCode(rules)) }), say('terminal.key.choose')];
}

export function keysAtStep(step: number, of: number): Sentence[] {
  const back = step > 1 ? [say('terminal.key.back')] : [];
  return [say('common.step', { step, of }), say('terminal.key.forward'), ...back, say('terminal.key.end')];
}
