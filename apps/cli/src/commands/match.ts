import { InputError, seededRandom } from '@codebreaker/engine';
import { MATCH_GAMES, STRENGTHS } from '@codebreaker/engine/match';
import { say, sentences } from '@codebreaker/messages';
import { describeScore, describeStrength, type MatchSession } from '@codebreaker/referee';
import type { Command } from 'commander';
import { Failure, type App } from '../context.ts';
import { parsePlayers } from '../modes/match/players.ts';
import { printMatches } from '../modes/match/results.ts';
import { playMatch } from '../modes/match/turns.ts';
import {
  chosenRules,
  JSON_FLAG,
  lacking,
  rulesOf,
  seedFlag,
  wholeNumber,
  withBoardOptions,
  type Options,
} from '../input/options.ts';
import { withSavedPlay, type Prompt } from '../terminal/prompt.ts';
import { text } from '../terminal/words.ts';

interface MatchOptions extends Options {
  readonly players?: string[];
  readonly games?: number;
  readonly seed?: number;
  readonly resume?: true;
  readonly list?: true;
}

const listStrengths = () =>
  STRENGTHS.map((strength) => `  computer:${strength}\n    ${text(describeStrength(strength))}`).join('\n');

export function define(command: Command, app: App): void {
  withBoardOptions(command)
    .description('take turns as codemaker with a friend or the computer')
    .option('--players <a,b...>', 'two names; the first makes the first code, and either can be computer')
    .option('--games <n>', 'an even number (default: 2)', wholeNumber('--games', MATCH_GAMES.min, MATCH_GAMES.max))
    .option(...seedFlag('codes'))
    .option('--resume', 'continue your unfinished match, with these players if they are given')
    .option('--list', 'list your matches, finished or not')
    .option('--number <n>', 'open a match, by its number in that list', wholeNumber('--number', 1, 1e9))
    .option(JSON_FLAG[0], 'print the list as JSON')
    .addHelpText('after', () => `\nStrengths (the default is steady):\n${listStrengths()}`)
    .action(async (options: MatchOptions) => {
      const { games, seed, resume, list, number } = options;
      const { matches } = app.referee;
      const players = options.players && parsePlayers(options.players);
      if ([list, number, players ?? games ?? resume].filter((flag) => flag !== undefined).length > 1)
        throw new InputError(say('flags.matchAlone', { flag: list ? '--list' : '--number' }));
      if (list) return printMatches(app, options);
      if (options.json) throw lacking('--json', '--list');

      const random = seed === undefined ? undefined : seededRandom(seed);
      const plan = { rules: rulesOf(options), length: games ?? MATCH_GAMES.min };
      const start = players && matches.prepare({ ...plan, players }, random);
      const wanted = resume && { players, rules: chosenRules(options), length: games };
      const found = number ? matches.all()[number - 1] : matches.unfinished(wanted);
      const example = app.commandLine('match --players Ada,computer');
      if (number && !found) throw new Failure(say('flags.noMatch', { number, count: matches.all().length }));
      const none = say('match.noneUnfinished', { hasOther: Boolean(resume && !found && matches.unfinished()) });
      const howToStart = say('flags.whoPlays', { example });
      if (resume && !start && !found) throw new Failure(sentences(none, howToStart));
      if (!start && (!found || (!resume && (games ?? chosenRules(options))))) throw new InputError(howToStart);

      await withSavedPlay(app, async (prompt) => {
        if (seed !== undefined) await app.referee.games.noteSeed(seed);
        if (resume && !found) app.screen.say(sentences(none, say('match.hereIsNew')));
        const earlier = found && matches.open(found, random);
        let session = !start || (resume && earlier) ? earlier : await startOrContinue(app, prompt, start, earlier);
        while (session && (await playMatch(app, prompt, session))) {
          const isWanted = prompt.interactive && (await prompt.confirm(say('match.offerRematch'), false));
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
  screen.say(say('match.unfinished', { score: describeScore(unfinished.state.match) }));
  const goesOn = await prompt.confirm(say('terminal.continue'), true);
  if (goesOn !== false) return goesOn && unfinished;
  await unfinished.play({ kind: 'abandon' });
  return start();
}
