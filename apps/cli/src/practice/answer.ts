import { formatPhrase, groupDigits, pinsOf, type Rules } from '@codebreaker/engine';
import { describeAnswer, type Answer } from '@codebreaker/referee';
import { renderBars } from '../render/bars.ts';
import { renderCode } from '../render/board.ts';
import type { Screen } from '../screen.ts';

/** What a guess cost, its lesson, and how it splits the codes. */
export function printAnswer(screen: Screen, rules: Rules, answer: Answer): void {
  const { style } = screen;
  const { lead, title, text, picture, fate } = describeAnswer(answer, 'pins');
  screen.say('', lead, style.bold(title), formatPhrase(rules, text));
  if (picture) {
    for (const { label, guess, parts, rest } of picture.splits) {
      const bars = parts.map((part) => ({
        label: pinsOf(rules.pegs, part).join(''),
        value: part.size,
        figure: part.correct === rules.pegs ? 'wins' : groupDigits(part.size),
      }));
      screen.print('', `${label}  ${renderCode(screen, rules, guess)}`, ...renderBars(screen, bars, picture.largest));
      if (rest) screen.print(style.dim(`  ${rest}`));
    }
    screen.say('', style.dim(picture.caption));
  }
  if (fate) screen.say(fate);
}
