import { InputError } from '@codebreaker/engine';
import { parseName } from '@codebreaker/engine/high-score';
import { quote } from '@codebreaker/engine/input-error';
import { STRENGTHS, type Player } from '@codebreaker/engine/match';
import { listOf } from '@codebreaker/engine/words';
import { pairUp } from '@codebreaker/referee';

/** Reads `Ada,Grace`, `Ada, computer` or `computer:expert,Ada`. */
export function parsePlayers(text: string): [Player, Player] {
  const names = text.split(/[,，]/).map((name) => name.trim());
  if (names.length !== 2 || names.includes('')) {
    throw new InputError(`--players takes two names with a comma between, such as Ada,computer, not ${quote(text)}.`);
  }
  return pairUp(parsePlayer(names[0]!), parsePlayer(names[1]!));
}

function parsePlayer(text: string): Player {
  const [, name, wanted = 'steady'] = /^(computer)(?:(?:\s*[:=-]\s*|\s+)(.*))?$/i.exec(text) ?? [];
  if (!name) return { name: parseName(text) };
  const strength = STRENGTHS.find((known) => known === wanted.toLowerCase());
  if (!strength) throw new InputError(`The computer can be ${listOf(STRENGTHS, 'or')}, not ${quote(wanted)}.`);
  return { name, strength };
}
