import { InputError, MATCH_GAMES, seededRandom, STRENGTHS } from '@codebreaker/engine/parts';
import { createMatches, describeScore, STRENGTH_WORDS, type MatchSession } from '@codebreaker/referee';
import type { Command } from 'commander';
import { Failure, type App } from '../context.ts';
import { parsePlayers } from '../match/players.ts';
import { playMatch } from '../match/turns.ts';
import { chosenRules, rulesOf, seedFlag, wholeNumber, withBoardOptions, type BoardOptions } from '../options.ts';
import { withSavedPlay, type Prompt } from '../prompt.ts';

interface MatchOptions extends BoardOptions {
  readonly players?: string;
  readonly games?: number;
  readonly seed?: number;
  readonly resume?: true;
}

const COMPUTERS = STRENGTHS.map((strength) => `  computer:${strength}\n    ${STRENGTH_WORDS[strength]}`);

export function addMatch(program: Command, app: App): void {
  withBoardOptions(program.command('match'))
    .description('take turns as codemaker with a friend or the computer')
    .option('--players <a,b>', 'two names; the first makes the first code, and either can be computer')
    .option('--games <n>', 'an even number (default: 2)', wholeNumber('--games', MATCH_GAMES.min, MATCH_GAMES.max))
    .option(...seedFlag('codes'))
    .option('--resume', 'continue your unfinished match')
    .addHelpText('after', `\nStrengths (the default is steady):\n${COMPUTERS.join('\n')}`)
    .action(async (options: MatchOptions) => {
      const { players, games, seed, resume } = options;
      const matches = createMatches(app.referee().equipment, seed === undefined ? undefined : seededRandom(seed));
      const plan = { rules: rulesOf(options), length: games ?? MATCH_GAMES.min };
      const start = players === undefined ? undefined : matches.prepare({ ...plan, players: parsePlayers(players) });
      const unfinished = matches.resume();
      const example = app.commandLine('match --players Ada,computer');
      if (resume && !start && !unfinished)
        throw new Failure(`There is no unfinished match. To start one, run: ${example}`);
      if (!start && (!unfinished || (!resume && (games ?? chosenRules(options))))) {
        throw new InputError(`Say who plays, as in: ${example}`);
      }

      await withSavedPlay(app, async (prompt) => {
        let session =
          !start || (resume && unfinished) ? unfinished : await startOrContinue(app, prompt, start, unfinished);
        while (session && (await playMatch(app, prompt, session))) {
          const isWanted = prompt.interactive && (await prompt.confirm('A rematch?', false));
          session = isWanted ? await matches.rematch(session.match) : undefined;
        }
      });
    });
}

async function startOrContinue(
  { screen }: App,
  prompt: Prompt,
  start: () => MatchSession,
  unfinished: MatchSession | undefined,
): Promise<MatchSession | undefined> {
  if (!unfinished?.match.games.length || !prompt.interactive) return start();
  screen.say(`You have an unfinished match: ${describeScore(unfinished.match)}. Starting a new one ends it.`);
  const goesOn = await prompt.confirm('Continue it?', true);
  if (goesOn !== false) return goesOn && unfinished;
  await unfinished.abandon();
  return start();
}
