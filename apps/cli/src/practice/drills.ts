import { boardOf, formatClue, type Code } from '@codebreaker/engine';
import { describeDrill, type Answer, type Drill, type Practice } from '@codebreaker/referee';
import { Failure, type App } from '../context.ts';
import { isInDigits, suggestDigits } from '../other-board.ts';
import { parseEntry, printHelp } from '../play/entry.ts';
import { withPrompt, type Prompt } from '../prompt.ts';
import { renderBoard, renderPalette } from '../render/board.ts';
import { printAnswer } from './answer.ts';

const WORDS = {
  show: 'see a good guess, which counts as a miss',
  skip: 'leave this position for later',
  help: 'this list',
  quit: 'stop here; what you have answered is kept',
};

/** Puts each position once. Returns whether the player stayed to the end. */
export async function playDrills(app: App, practice: Practice, drills: readonly Drill[]): Promise<boolean> {
  let hasStayed = true;
  await converse(app, async (prompt) => {
    for (const [index, drill] of drills.entries()) {
      if (!practice.isOpen(drill)) continue;
      printDrill(app, drill, `Position ${index + 1} of ${drills.length}`);
      hasStayed = (await askAndAnswer(app, prompt, practice, drill)) !== 'quit';
      if (!hasStayed) return;
      app.screen.print('');
    }
  });
  return hasStayed;
}

/** Puts one row of a review until it is passed, or the player has had enough. */
export function retryRow(app: App, practice: Practice, drill: Drill): Promise<void> {
  return converse(app, async (prompt) => {
    printDrill(app, drill, `Try row ${drill.clues.length + 1} again`);
    let answer = await askAndAnswer(app, prompt, practice, drill);
    while (typeof answer === 'object' && !answer.retry.passes) {
      app.screen.say('', 'Try another guess, or type quit.');
      answer = await askAndAnswer(app, prompt, practice, drill, answer);
    }
  });
}

async function converse(app: App, talk: (prompt: Prompt) => Promise<void>): Promise<void> {
  await withPrompt(app, talk);
  if (app.hasUnsaved()) throw new Failure('Some of what you practiced was not saved.');
}

function printDrill({ screen }: App, drill: Drill, title: string): void {
  const { rules, clues } = drill;
  const { origin, task } = describeDrill(drill);
  screen.say(screen.style.bold(title), origin);
  screen.print(...renderPalette(screen, rules), '');
  if (clues.length > 0) screen.print(...renderBoard(screen, rules, boardOf(rules, clues)), '');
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
  for (;;) {
    let typed = '';
    const entry: keyof typeof WORDS | Code =
      (await prompt.ask(`Guess ${clues.length + 1}: `, (line) => parseEntry(rules, WORDS, (typed = line)))) ?? 'quit';
    if (entry === 'skip' || entry === 'quit') return entry;
    if (entry === 'help') {
      printHelp(screen, rules, WORDS, 'position');
      continue;
    }
    if (isInDigits(typed)) for (const line of suggestDigits(rules)) screen.say(screen.style.dim(line));
    const answer = await practice.answer(drill, entry === 'show' ? undefined : entry, previous);
    printAnswer(screen, rules, answer);
    if (answer.retry.remaining === 1 && (answer.wasShown || !answer.retry.passes)) {
      const rows = clues.map((clue) => formatClue(rules, clue)).join(' ');
      screen.suggest('See the proof', `${app.commandName} explain --board ${rules.key} ${rows}`);
    }
    return answer;
  }
}
