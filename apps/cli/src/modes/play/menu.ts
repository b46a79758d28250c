import { InputError, type Game } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { describeGame } from '@codebreaker/engine/words/game';
import { CHALLENGE_IS_DAILY } from '@codebreaker/referee';
import type { App } from '../../context.ts';
import { wordOf, type Prompt } from '../../terminal/prompt.ts';
import { printRules } from '../../render/rules.ts';
import { KEYS } from '../../words/board.ts';
import { openGame, startGame, type Plan } from './opening.ts';
import { correctName, nameWaitingRecord, printRecord } from './record.ts';
import type { Sequel } from './sequels.ts';

const ENTRIES = [
  { choice: 'rules', label: 'See Rules' },
  { choice: 'play', label: 'Play Game' },
  { choice: 'score', label: 'See Highest Score' },
  { choice: 'quit', label: 'Quit' },
] as const;

const MENU = { labels: ENTRIES.map(({ label }) => label), usual: 1, placeOf };

export async function runMenu(app: App, prompt: Prompt, plan: Plan): Promise<void> {
  const { screen } = app;
  const { dim, bold } = screen.style;
  let last: Game | undefined;
  let sequels: readonly Sequel[] = [];
  const { games, records } = app.referee();
  const first = (plan.resume && games.resumable(plan.first, plan.isSpecific)) || games.requestOf(plan.first);
  screen.print(`${screen.style.bold('Codebreaker')}: ${describeGame(first)}`);
  if (plan.first !== 'today' && plan.first.origin === 'challenge' && first.origin === 'daily')
    screen.say(CHALLENGE_IS_DAILY);
  await nameWaitingRecord(app, prompt);
  for (let isFirst = true; ; isFirst = false) {
    const own = records.latest();
    const notes = [
      ...(isFirst ? [dim(`Puzzles, a daily code, other boards and more: ${app.commandName} --help`)] : []),
      ...(sequels.length > 0 ? [KEYS.sequels(sequels.map(({ word, purpose = '' }) => bold(word) + purpose))] : []),
      ...(own && prompt.interactive ? [dim('To change the name on your record, type name.')] : []),
    ];
    const choice = await prompt.choose('Choose 1-4: ', { ...MENU, notes }, (line) => {
      if (own && wordOf(line) === 'name') return 'name';
      // Flags by themselves can only be meant for the review, which suggests them.
      const [word, ...flags] = wordOf(line).replace(/^-/, 'review -').split(/\s+/);
      const sequel = sequels.find((one) => one.word === word);
      return sequel ? () => sequel.run(flags.join(' ')) : ENTRIES[placeOf(line)]!.choice;
    });
    if (choice === undefined || choice === 'quit') return screen.print('Goodbye.');

    screen.print('');
    if (choice === 'rules') printRules(screen, (last ?? first).rules);
    else if (choice === 'score') printRecord(app, last ?? first);
    else if (choice === 'name') await correctName(app, prompt, own!);
    else if (choice === 'play') ({ game: last, sequels } = await playGame(app, prompt, plan, last));
    else await choice();
    if (prompt.hasEnded()) return;
  }
}

/** There is no game to return if the player left in the middle. */
async function playGame(
  app: App,
  prompt: Prompt,
  plan: Plan,
  last: Game | undefined,
): Promise<{ game?: Game; sequels: Sequel[] }> {
  // The menu does not wait for these to load.
  const [{ playRounds }, { wrapUp }] = await Promise.all([import('./rounds.ts'), import('./ending.ts')]);
  const session = last
    ? startGame(app, plan, { origin: isDodged(last) ? 'dodger' : 'random', rules: last.rules })
    : await openGame(app, prompt, plan);
  if (!session || !(await playRounds(app, prompt, session, plan))) return { sequels: [] };
  return { game: session.state.game, sequels: await wrapUp(app, prompt, session) };
}

function placeOf(line: string): number {
  const word = wordOf(line).replace(/[.)]$/, '');
  const place = ENTRIES.findIndex(({ choice, label }, index) =>
    [String(index + 1), choice, label.toLowerCase()].includes(word),
  );
  if (place === -1) throw new InputError('Type 1 for the rules, 2 to play, 3 for the highest score or 4 to quit.');
  return place;
}
