import type { Rules } from '@codebreaker/engine';
import { describeAnswer, type Answer } from '@codebreaker/referee';
import { pictureOfRetry } from '@codebreaker/solver/words/splits';
import { renderPhrase } from '../../render/board.ts';
import { renderSplits } from '../../render/split.ts';
import type { Page } from '../../terminal/screen.ts';
import { IN_PINS } from '../../words/pins.ts';

/** What a guess cost, its lesson, and how it splits the codes. */
export function renderAnswer(page: Page, rules: Rules, answer: Answer): string[] {
  const { lead, title, text, fate } = describeAnswer(answer);
  const picture = pictureOfRetry(answer.retry, answer.wasShown, IN_PINS);
  return [
    ...page.wrap('', lead, page.style.bold(title), renderPhrase(page, rules, text)),
    ...(picture ? renderSplits(page, rules, picture) : []),
    ...(fate ? page.wrap(fate) : []),
  ];
}
