import { score, type Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { exampleCode } from '@codebreaker/engine/code';
import { colorNoun, hasLimit } from '@codebreaker/engine/rules';
import { plural } from '@codebreaker/engine/words';
import type { Screen } from '../terminal/screen.ts';
import { renderBoard, renderCode, renderPalette, renderTitle } from './board.ts';

export function printRules(screen: Screen, rules: Rules): void {
  const { style } = screen;
  const color = colorNoun(rules);
  const repeats = rules.repeats ? `A ${color} may repeat.` : `No ${color} repeats, in the code or in a guess.`;
  const rounds = hasLimit(rules)
    ? `You have ${plural(rules.limit, 'round')}`
    : `There is no limit on rounds, short of ${rules.limit}`;

  screen.say(
    renderTitle(screen, rules, `Rules of ${nameBoard(rules)}`),
    `Break a hidden code of ${rules.pegs} pegs, chosen from:`,
  );
  screen.print(...renderPalette(screen, rules));
  screen.say(
    `${repeats} ${rounds}. Each guess earns pins:`,
    `  ${style.keyPeg('R')}  correct: right ${color}, right slot`,
    `  ${style.keyPeg('W')}  misplaced: right ${color}, wrong slot`,
    `  ${style.keyPeg('O')}  no pin`,
    'Each peg counts once. Pins always come in this order, so they do not say which slot earned them.',
  );
  printExample(screen, rules);
  screen.say(
    'A win scores the round it came in. Fewer rounds are better, and a tie keeps the record. A loss scores nothing. ' +
      'Hinted games, replays, challenges and codes that a person picked set no record.',
    ...(rules.key.includes('-') ? [`For short, this board is --board ${rules.key}`] : []),
  );
}

function printExample(screen: Screen, rules: Rules): void {
  const secret = exampleCode(rules);
  // The first peg stays and the rest shift left, which shows every kind of pin where the board has room for it.
  const spare = rules.pegs < rules.colors.length ? rules.pegs : secret[1]!;
  const guess = [secret[0]!, ...secret.slice(2), spare];
  const clue = { guess, ...score(secret, guess) };
  screen.print(`If the code is ${renderCode(screen, rules, secret)}`, ...renderBoard(screen, rules, [clue]));
}
