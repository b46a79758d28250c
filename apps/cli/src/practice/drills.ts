import { boardOf, type Code } from '@codebreaker/engine';
import { describeDrill, type Answer, type Drill, type Practice } from '@codebreaker/referee';
import type { App } from '../context.ts';
import { askingForCodes, parseEntry, printHelp } from '../play/entry.ts';
import { withSavedPlay, type Prompt } from '../prompt.ts';
import { printBoard, renderPalette } from '../render/board.ts';
import { suggestProof } from '../render/proof.ts';
import { printAnswer } from './answer.ts';

const WORDS = {
  show: 'see a good guess, which counts as a miss',
  skip: 'leave this position for later',
  help: 'this list',
  quit: 'stop here; what you have answered is kept',
};

/** Puts each position once, until the player leaves. */
export function playDrills(app: App, practice: Practice, drills: readonly Drill[]): Promise<void> {
  return withSavedPlay(app, async (prompt) => {
    for (const [index, drill] of drills.entries()) {
      if (!practice.isOpen(drill)) continue;
      printDrill(app, drill, `Position ${index + 1} of ${drills.length}`);
      if ((await askAndAnswer(app, prompt, practice, drill)) === 'quit') return;
      app.screen.print('');
    }
  });
}

/** Puts one row of a review until it is passed, or the player has had enough. */
export function retryRow(app: App, practice: Practice, drill: Drill): Promise<void> {
  return withSavedPlay(app, async (prompt) => {
    printDrill(app, drill, `Try row ${drill.clues.length + 1} again`);
    let answer = await askAndAnswer(app, prompt, practice, drill);
    while (typeof answer === 'object' && !answer.retry.passes) {
      app.screen.say('', 'Try another guess, or type quit.');
      answer = await askAndAnswer(app, prompt, practice, drill, answer);
    }
  });
}

function printDrill({ screen }: App, drill: Drill, title: string): void {
  const { rules, clues } = drill;
  const { origin, task } = describeDrill(drill);
  screen.say(screen.style.bold(title), origin);
  screen.print(...renderPalette(screen, rules));
  if (clues.length > 0) printBoard(screen, rules, boardOf(rules, clues));
  else screen.print('');
  screen.say(`${task} ${screen.style.dim('Type a guess, or show, skip, help or quit.')}`);
}

async function askAndAnswer(
  app: App,
  prompt: Prompt,
  practice: Practice,
  drill: Drill,
  previous?: Answer,
): Promise<Answer | 'skip' | 'quit'> {
  const { screen } = app;
  const { rules, clues } = drill;
  const ask = askingForCodes(screen, prompt, rules);
  for (;;) {
    const entry: keyof typeof WORDS | Code =
      (await ask(`Guess ${clues.length + 1}: `, (line) => parseEntry(rules, WORDS, line))) ?? 'quit';
    if (entry === 'skip' || entry === 'quit') return entry;
    if (entry === 'help') {
      printHelp(screen, rules, WORDS, 'position');
      continue;
    }
    const answer = await practice.answer(drill, entry === 'show' ? undefined : entry, previous);
    printAnswer(screen, rules, answer);
    if (answer.retry.remaining === 1 && (answer.wasShown || !answer.retry.passes)) {
      suggestProof(app, 'See the proof', rules, clues);
    }
    return answer;
  }
}
