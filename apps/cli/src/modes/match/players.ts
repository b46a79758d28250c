import { InputError } from '@codebreaker/engine';
import { parseName } from '@codebreaker/engine/results/high-score';
import { quote } from '@codebreaker/engine/input-error';
import { STRENGTHS, type Player } from '@codebreaker/engine/match';
import { list, say } from '@codebreaker/messages';
import { pairUp } from '@codebreaker/referee';
import { t } from '../../terminal/words.ts';

const COMPUTER = String.raw`computer(?:\s*[:=-]\s*\S+|\s+(?:${STRENGTHS.join('|')}))?`;
/** Where two names part if the comma is gone: before or after a computer, or else at the only space. */
const WITHOUT_COMMA = [`^(${COMPUTER})\\s+(.+)$`, `^(.+?)\\s+(${COMPUTER})$`, String.raw`^(\S+)\s+(\S+)$`];

/** Reads `Ada,Grace`, `Ada, computer` or `computer:expert,Ada`, as one argument or several. PowerShell turns the comma into a space. */
export function parsePlayers(args: readonly string[]): [Player, Player] {
  const text = args.join(' ').trim();
  const names = partNames(text, args).map((name) => name.trim());
  if (names.length !== 2 || names.includes('')) throw new InputError(say('flags.players', { text: quote(text) }));
  return pairUp(parsePlayer(names[0]!), parsePlayer(names[1]!));
}

function partNames(text: string, args: readonly string[]): readonly string[] {
  if (/[,，]/.test(text)) return text.split(/[,，]/);
  if (args.length === 2) return args;
  if (new RegExp(`^${COMPUTER}$`, 'i').test(text)) return [text];
  const parted = WITHOUT_COMMA.map((form) => new RegExp(form, 'i').exec(text)).find(Boolean);
  return parted?.slice(1) ?? [text];
}

function parsePlayer(text: string): Player {
  const computer = new RegExp(String.raw`^(?:(computer)|${t('common.computer')})(?:(?:\s*[:=-]\s*|\s+)(.*))?$`, 'i');
  const [isComputer, name = 'computer', wanted = 'steady'] = computer.exec(text) ?? [];
  if (!isComputer) return { name: parseName(text) };
  const strength = STRENGTHS.find((known) => known === wanted.toLowerCase());
  if (!strength) throw new InputError(say('flags.strength', { strengths: list('or', STRENGTHS), text: quote(wanted) }));
  return { name, strength };
}
