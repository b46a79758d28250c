import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { say } from '@codebreaker/messages';
import { decodeLoosely } from '@codebreaker/storage/text';
import { Failure, type Tool } from '../context.ts';
import type { Prompt } from '../terminal/prompt.ts';
import { wordOf } from '../terminal/typed-words.ts';

/** Reading stops here. In any encoding this is more than a riddle may hold, so what was read is refused as too long. */
const MAX_BYTES = 1_000_000;

export function readRiddleInput(tool: Tool): Promise<string> {
  const input = tool.stdin();
  if (input.isTTY) tool.screen.complain(say('solve.pasteToEnd'));
  return readAll(input);
}

export function readRiddleFile(path: string): Promise<string> {
  return readAll(createReadStream(path)).catch(({ code = '' }: NodeJS.ErrnoException) => {
    throw new Failure(say('storage.cannotRead', { where: path, cause: say('files.cause', { code }) }));
  });
}

/** Reads up to `done` or the end of input, and leaves a terminal open for what follows the riddle. */
export async function askForRiddle({ screen }: Tool, prompt: Prompt): Promise<string> {
  const { terminal } = prompt;
  screen.say(say('solve.pasteToDone'));
  let text = '';
  while (text.length <= MAX_BYTES) {
    if ((await terminal?.peekKey()) === 'end-of-input') {
      terminal!.dropKey();
      break;
    }
    const line = await prompt.askOrLeave(terminal ? '' : say('solve.rowPrompt'), (typed) => typed);
    if (line === undefined || wordOf(line) === 'done') break;
    text += `${line}\n`;
  }
  return text;
}

async function readAll(input: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input as AsyncIterable<Buffer | string>) {
    chunks.push(Buffer.from(chunk));
    size += chunks.at(-1)!.length;
    if (size > MAX_BYTES) break;
  }
  // A riddle's prose may be in any encoding, as long as its rows can be read.
  return decodeLoosely(Buffer.concat(chunks));
}
