import { NAMED_BOARDS, type Rules } from '@codebreaker/engine';

/** "Box", also with blanks or another limit, and "Custom" for a board that is no named one at heart. */
export function boardTitle({ key }: Rules): string {
  const name = NAMED_BOARDS.find((name) => key.startsWith(name)) ?? 'custom';
  return name.charAt(0).toUpperCase() + name.slice(1);
}
