import { score, type Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { exampleCode } from '@codebreaker/engine/code';
import { symbolKind, hasLimit } from '@codebreaker/engine/rules';
import { say, sentences } from '@codebreaker/messages';
import type { Screen } from '../terminal/screen.ts';
import { t } from '../terminal/words.ts';
import { renderBoard, renderCode, renderPalette, renderTitle } from './board.ts';

export function printRules(screen: Screen, rules: Rules): void {
  const { style } = screen;
  const kind = symbolKind(rules);
  screen.say(renderTitle(screen, rules, say('terminal.rules.title', { board: nameBoard(rules) })));
  screen.say(say('terminal.rules.aim', { pegs: rules.pegs }));
  screen.print(...renderPalette(screen, rules));
  screen.say(
    sentences(
      rules.repeats ? say('common.mayRepeat', { kind }) : say('terminal.rules.noRepeats'),
      say(hasLimit(rules) ? 'terminal.rules.rounds' : 'terminal.rules.noLimit', { limit: rules.limit }),
      say('terminal.rules.pins'),
    ),
    `  ${style.keyPeg('R')}  ${t('common.defined', { term: say('terminal.pin.R'), meaning: say('common.means.correct', { kind }) })}`,
    `  ${style.keyPeg('W')}  ${t('common.defined', { term: say('terminal.pin.W'), meaning: say('common.means.misplaced', { kind }) })}`,
    `  ${style.keyPeg('O')}  ${t('terminal.pin.O')}`,
    say('terminal.rules.order'),
  );
  printExample(screen, rules);
  screen.say(say('terminal.rules.score'), rules.key.includes('-') && say('terminal.rules.key', { key: rules.key }));
}

function printExample(screen: Screen, rules: Rules): void {
  const secret = exampleCode(rules);
  // The first peg stays and the rest shift left, which shows every kind of pin where the board has room for it.
  const spare = rules.pegs < rules.colors.length ? rules.pegs : secret[1]!;
  const guess = [secret[0]!, ...secret.slice(2), spare];
  screen.say(say('terminal.rules.example', { code: renderCode(screen, rules, secret) }));
  screen.print(...renderBoard(screen, rules, [{ guess, ...score(secret, guess) }]));
}
