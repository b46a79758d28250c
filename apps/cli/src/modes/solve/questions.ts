import { parseFeedback } from '@codebreaker/engine';
import { showCode } from '@codebreaker/engine/notation/code';
import { questionsOf, type Answers } from '@codebreaker/engine/riddle/draft';
import { say, sentences } from '@codebreaker/messages';
import { draftOf, readRiddle } from '../../input/clues.ts';
import type { Options } from '../../input/options.ts';
import { renderLine, type Reading } from '../../render/reading.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { wordOf } from '../../terminal/typed-words.ts';
import type { Screen } from '../../terminal/screen.ts';

const WHOLE_LINE = 300;

/** Reads a riddle, and asks for what is unclear if someone is there to answer. Undefined means that they left. */
export async function readOrAsk(
  screen: Screen,
  prompt: Prompt | undefined,
  text: string,
  options: Options,
): Promise<Reading | undefined> {
  const answers: Answers[number][] = [];
  let shownKey: number | undefined;
  const canAsk = prompt?.interactive && !prompt.hasEnded();
  while (canAsk) {
    const draft = draftOf(text, options, answers);
    const [row] = questionsOf(draft);
    if (!row) break;
    const { key } = row;
    if (answers.length === 0) screen.say('', say('solve.unclear'));
    if (key && key.line !== shownKey) {
      screen.say('', renderLine(key, WHOLE_LINE));
      screen.say(sentences(say('riddle.unreadKey', { line: key.line }), say('solve.ignore')));
    }
    shownKey = key?.line;
    screen.say('', screen.style.bold(renderLine(row, WHOLE_LINE)), row.isStranger && say('riddle.otherGame'));
    const question = say('solve.countsFor', { guess: showCode(draft.rules, row.guess) });
    const answer = await prompt.askOrLeave(question, (line) => {
      if (wordOf(line) === 'skip') return { about: row.text };
      if (wordOf(line) === 'ignore' && key) return { about: key.text };
      return { about: row.about, feedback: parseFeedback(draft.rules, line) };
    });
    if (!answer) return undefined;
    answers.push(answer);
  }
  if (answers.length > 0) screen.print('');
  return readRiddle(text, options, answers);
}
