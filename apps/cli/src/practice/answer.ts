import { formatPhrase, type Rules } from '@codebreaker/engine';
import { describeAnswer, type Answer } from '@codebreaker/referee';
import { pictureOfRetry } from '@codebreaker/solver/words/splits';
import { IN_PINS } from '../render/proof.ts';
import { printSplits } from '../render/split.ts';
import type { Screen } from '../screen.ts';

/** What a guess cost, its lesson, and how it splits the codes. */
export function printAnswer(screen: Screen, rules: Rules, answer: Answer): void {
  const { lead, title, text, fate } = describeAnswer(answer);
  const picture = pictureOfRetry(answer.retry, answer.wasShown, IN_PINS);
  screen.say('', lead, screen.style.bold(title), formatPhrase(rules, text));
  if (picture) printSplits(screen, rules, picture);
  if (fate) screen.say(fate);
}
