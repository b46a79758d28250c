import { InputError, type Game } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { describeGame } from '@codebreaker/engine/words/game';
import { list, say, type Maybe } from '@codebreaker/messages';
import type { App } from '../../context.ts';
import { choose, type Prompt } from '../../terminal/prompt.ts';
import { widthOf } from '../../terminal/columns.ts';
import { commandOf, ownWord, wordOf } from '../../terminal/typed-words.ts';
import { printRules } from '../../render/rules.ts';
import { t } from '../../terminal/words.ts';
import { openGame, startGame, type Plan } from './opening.ts';
import { correctName, nameWaitingRecord, printRecord } from './record.ts';
import type { Sequel } from './sequels.ts';

const ENTRIES = ['rules', 'play', 'score', 'quit'] as const;

const labelOf = (entry: (typeof ENTRIES)[number]) => t(`terminal.menu.${entry}`);

export async function runMenu(app: App, prompt: Prompt, plan: Plan): Promise<void> {
  const { screen } = app;
  const { dim, bold } = screen.style;
  let last: Game | undefined;
  let sequels: readonly Sequel[] = [];
  const { games, records } = app.referee;
  const saved = plan.resume && games.resumable(plan.first, plan.isSpecific);
  const first = saved ?? games.requestOf(plan.first);
  screen.say(say('terminal.banner', { game: describeGame(first) }));
  if (plan.first !== 'today' && plan.first.origin === 'challenge' && first.origin === 'daily')
    screen.say(say('game.isDaily'));
  await nameWaitingRecord(app, prompt);

  async function play(): Promise<void> {
    // The menu does not wait for these to load.
    const [{ playRounds }, { wrapUp }] = await Promise.all([import('./rounds.ts'), import('./ending.ts')]);
    const session = last
      ? startGame(app, plan, { origin: isDodged(last) ? 'dodger' : 'random', rules: last.rules })
      : await openGame(app, prompt, plan);
    if (!session || !(await playRounds(app, prompt, session, plan))) return;
    last = session.state.game;
    sequels = await wrapUp(app, prompt, session);
  }

  for (let isFirst = true; ; isFirst = false) {
    const own = records.latest();
    const words = sequels.map(({ word, purpose }) =>
      purpose ? say('common.aside', { main: bold(ownWord(word)), aside: purpose }) : bold(ownWord(word)),
    );
    const notes: Maybe[] = [
      isFirst && (saved ? say('terminal.menu.resume') : dim(say('terminal.menu.more', { command: app.commandName }))),
      words.length > 0 && say('terminal.menu.sequels', { words: list('or', words) }),
      own && prompt.interactive && dim(say('terminal.menu.rename')),
    ];
    const menu = { question: say('terminal.menu.choose'), labels: ENTRIES.map(labelOf), usual: 1, placeOf, notes };
    const choice = await choose(screen, prompt, menu, (line) => {
      if (own && wordOf(line) === 'name') return 'name';
      // Flags by themselves can only be meant for the review, which suggests them.
      const [word, ...flags] = commandOf(line.replace(/^\s*-/, 'review -'));
      const sequel = sequels.find((one) => one.word === word);
      return sequel ? () => sequel.run(flags.join(' ')) : ENTRIES[placeOf(line)]!;
    });
    if (choice === undefined || choice === 'quit') return screen.say(say('terminal.goodbye'));

    screen.print('');
    if (choice === 'rules') printRules(screen, (last ?? first).rules);
    else if (choice === 'score') printRecord(app, last ?? first);
    else if (choice === 'name') await correctName(app, prompt, own!);
    else if (choice === 'play') await play();
    else await choice();
    if (prompt.hasEnded()) return;
  }
}

function placeOf(line: string): number {
  const word = wordOf(line).replace(/[.)]$/, '');
  const isInLabel = (entry: (typeof ENTRIES)[number]) =>
    widthOf(word) >= 4 && labelOf(entry).toLowerCase().includes(word);
  const [place, rival] = ENTRIES.flatMap((entry, at) =>
    word === entry || word === String(at + 1) || isInLabel(entry) ? at : [],
  );
  if (place === undefined || rival !== undefined) throw new InputError(say('terminal.menu.wrong'));
  return place;
}
