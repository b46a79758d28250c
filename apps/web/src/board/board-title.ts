import { NAMED_BOARDS, type Rules } from '@codebreaker/engine';

export function boardTitle({ key }: Rules): string {
  return NAMED_BOARDS.includes(key) ? key.charAt(0).toUpperCase() + key.slice(1) : 'Custom';
}
