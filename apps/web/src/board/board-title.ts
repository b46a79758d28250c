import type { Rules } from '@codebreaker/engine';
import { NAMED_BOARDS } from '@codebreaker/engine/rules';

/** "Box", also with blanks or another limit, and "Custom" for a board that is no named one at heart. */
export function boardTitle({ key }: Rules): string {
  const name = NAMED_BOARDS.find((name) => key.startsWith(name)) ?? 'custom';
  return name.charAt(0).toUpperCase() + name.slice(1);
}
