import { InputError, type Code, type Rules } from '@codebreaker/engine';
import { exampleCode } from '@codebreaker/engine/code';
import { parsePeg, showCode } from '@codebreaker/engine/notation/code';
import { list, say, sentences, type Sentence } from '@codebreaker/messages';
import type { Choice, Draft, Question } from '@codebreaker/solver/bets';
import { commandOf, inLowerCase, ownWord } from '../terminal/typed-words.ts';

// How the coach's questions are answered from the keyboard: by one peg, or by a row with dots in it.

const OPEN = /^[.。?-]$/;

/** How to ask for a hint from a half-built guess, on this board. */
export function exampleRequest(rules: Rules): string {
  return `${ownWord('hint')} ${showCode(rules, exampleCode(rules).slice(0, 1)).padEnd(rules.pegs, '.')}`;
}

/** The half-built guess in a text such as "N..O", or nothing if it is something else. */
export function parseDotted(rules: Rules, text: string): Draft | undefined {
  const draft = [...text.replace(/\s/g, '')].map((symbol) => (OPEN.test(symbol) ? null : parsePeg(rules, symbol)));
  return draft.length === rules.pegs && draft.every((peg) => peg !== undefined) ? draft : undefined;
}

/** The draft with its open slots filled in order, if the text has a peg for each and no more. */
export function parseOpenSlots(rules: Rules, draft: Draft, text: string): Code | undefined {
  const pegs = [...text.replace(/\s/g, '')].map((symbol) => parsePeg(rules, symbol));
  const code = draft.map((peg) => peg ?? pegs.shift());
  return pegs.length === 0 && code.every((peg) => peg !== undefined) ? code : undefined;
}

/** A half-built guess after the word, as in "hint N..O". */
export function parseHintDraft(rules: Rules, line: string): Draft | undefined {
  const [verb, ...rest] = commandOf(line);
  if (verb !== 'hint' || rest.length === 0) return undefined;
  const draft = parseDotted(rules, rest.join(''));
  if (draft) return draft;
  throw new InputError(say('terminal.hintDraft', { pegs: rules.pegs, example: exampleRequest(rules) }));
}

/** What one symbol picks: a slot by its number, or else a peg. Of two pegs of a color, the player may mean either. */
export function parseChoice(rules: Rules, { kind, choices }: Question, line: string): Choice | undefined {
  const symbol = inLowerCase(line).replace(/^slot\s*/, '');
  if (kind === 'where') return choices.find(({ slot }) => String(slot + 1) === symbol);
  const [first, ...others] = choices.filter(({ color }) => color === parsePeg(rules, symbol));
  return first && { ...first, to: [...new Set([first, ...others].flatMap(({ to }) => to))] };
}

/** For a symbol that picks none of them. */
export function listChoices(rules: Rules, { kind, choices }: Question): Sentence {
  const symbols = choices.map(({ slot, color }) => (kind === 'where' ? slot + 1 : showCode(rules, [color])));
  const typeOne = say('terminal.typeOneOf', { choices: list('or', [...new Set(symbols)]) });
  return sentences(kind === 'where' && say('terminal.mustMove'), typeOne);
}
