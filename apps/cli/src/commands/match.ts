import { InputError, seededRandom } from '@codebreaker/engine';
import { MATCH_GAMES, STRENGTHS } from '@codebreaker/engine/match';
import { plural } from '@codebreaker/engine/words';
import { describeScore, STRENGTH_WORDS, type MatchSession } from '@codebreaker/referee';
import type { Command } from 'commander';
import { Failure, type App } from '../context.ts';
import { parsePlayers } from '../modes/match/players.ts';
import { printMatches } from '../modes/match/results.ts';
import { playMatch } from '../modes/match/turns.ts';
import {
  chosenRules,
  JSON_FLAG,
  rulesOf,
  seedFlag,
  wholeNumber,
  withBoardOptions,
  type BoardOptions,
  type JsonOption,
} from '../input/options.ts';
import { withSavedPlay, type Prompt } from '../terminal/prompt.ts';

interface MatchOptions extends BoardOptions, JsonOption {
  readonly players?: string[];
  readonly games?: number;
  readonly seed?: number;
  readonly resume?: true;
  readonly list?: true;
  readonly number?: number;
}

const COMPUTERS = STRENGTHS.map((strength) => `  computer:${strength}\n    ${STRENGTH_WORDS[strength]}`);

export function addMatch(program: Command, app: App): void {
  withBoardOptions(program.command('match'))
    .description('take turns as codemaker with a friend or the computer')
    .option('--players <a,b...>', 'two names; the first makes the first code, and either can be computer')
    .option('--games <n>', 'an even number (default: 2)', wholeNumber('--games', MATCH_GAMES.min, MATCH_GAMES.max))
    .option(...seedFlag('codes'))
    .option('--resume', 'continue your unfinished match, with these players if they are given')
    .option('--list', 'list your matches, finished or not')
    .option('--number <n>', 'open a match, by its number in that list', wholeNumber('--number', 1, 1e9))
    .option(JSON_FLAG[0], 'print the list as JSON')
    .addHelpText('after', `\nStrengths (the default is steady):\n${COMPUTERS.join('\n')}`)
    .action(async (options: MatchOptions) => {
      const { games, seed, resume, list, number } = options;
      const { matches } = app.referee();
      const players = options.players && parsePlayers(options.players);
      if ([list, number, players ?? games ?? resume].filter((flag) => flag !== undefined).length > 1)
        throw new InputError(`${list ? '--list' : '--number'} goes without the flags that start or resume a match.`);
      if (list) return printMatches(app, chosenRules(options), options);
      if (options.json) throw new InputError('--json goes with --list.');

      const random = seed === undefined ? undefined : seededRandom(seed);
      const plan = { rules: rulesOf(options), length: games ?? MATCH_GAMES.min };
      const start = players && matches.prepare({ ...plan, players }, random);
      const wanted = resume && { players, rules: chosenRules(options), length: games };
      const found = number ? matches.all()[number - 1] : matches.unfinished(wanted);
      const example = app.commandLine('match --players Ada,computer');
      if (number && !found)
        throw new Failure(`There is no match ${number}: you have ${plural(matches.all().length, 'match')}.`);
      const none = `There is no unfinished match${resume && !found && matches.unfinished() ? ' like that' : ''}`;
      if (resume && !start && !found) throw new Failure(`${none}. To start one, run: ${example}`);
      if (!start && (!found || (!resume && (games ?? chosenRules(options))))) {
        throw new InputError(`Say who plays, as in: ${example}`);
      }

      await withSavedPlay(app, async (prompt) => {
        if (seed !== undefined) await app.referee().games.noteSeed(seed);
        if (resume && !found) app.screen.say(`${none}, so here is a new one.`);
        const earlier = found && matches.open(found, random);
        let session = !start || (resume && earlier) ? earlier : await startOrContinue(app, prompt, start, earlier);
        while (session && (await playMatch(app, prompt, session))) {
          const isWanted = prompt.interactive && (await prompt.confirm('A rematch?', false));
          session = isWanted ? await matches.rematch(session.state.match, random) : undefined;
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
  if (!unfinished?.state.match.games.length || !prompt.interactive) return start();
  screen.say(`You have an unfinished match: ${describeScore(unfinished.state.match)}. Starting a new one ends it.`);
  const goesOn = await prompt.confirm('Continue it?', true);
  if (goesOn !== false) return goesOn && unfinished;
  await unfinished.play({ kind: 'abandon' });
  return start();
}
