import type { Match } from '@codebreaker/engine/match';
import { html, type TemplateResult } from 'lit';

/** "Ada 3, Grace 11". Each name is set apart, since one that runs from right to left would carry the numbers with it. */
export function matchScore({ players: [first, second], score }: Match): TemplateResult {
  return html`<bdi>${first.name}</bdi> ${score[0]}, <bdi>${second.name}</bdi> ${score[1]}`;
}
