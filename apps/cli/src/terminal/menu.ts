import { attempt } from '@codebreaker/engine/input-error';
import type { Maybe, Value } from '@codebreaker/messages';
import { drawAnswered, drawLine, editLine, EMPTY_LINE, textOf } from './line-editor.ts';
import type { Terminal } from './keyboard.ts';

export interface Menu {
  readonly question: Value;
  readonly labels: readonly string[];
  /** What else can be done, under the entries. */
  readonly notes: readonly Maybe[];
  /** The entry that a pointer starts at. */
  readonly usual: number;
  /** The entry that a line names. Throws an `InputError` if it names none. */
  readonly placeOf: (line: string) => number;
}

/** A pointer follows the arrows, or what is typed. Returns the line, or the number pointed to if nothing was typed. */
export async function readChoice(terminal: Terminal, question: string, menu: Menu): Promise<string | undefined> {
  const { labels, notes, placeOf } = menu;
  let line = EMPTY_LINE;
  let place = menu.usual;
  const answer = () => (textOf(line).trim() ? textOf(line) : String(place + 1));
  let isEntered = false;

  terminal.show({
    draw(page, height) {
      const { style } = page;
      const entries = labels.map((label, at) =>
        at === place ? `${style.accent('›')} ${style.bold(`${at + 1}. ${label}`)}` : `  ${at + 1}. ${label}`,
      );
      const asked = drawLine(page, question, line);
      const whole = ['', ...entries, '', ...page.wrap(...notes), ...asked];
      return whole.length <= height ? whole : [...entries, ...asked];
    },
    rest: () => (isEntered ? ['', drawAnswered(question, answer())] : []),
  });
  isEntered = await terminal.readUntilEnter(
    (key) => {
      const step = key === 'up' ? -1 : key === 'down' ? 1 : 0;
      line = step ? EMPTY_LINE : editLine(line, key);
      place = attempt(() => placeOf(textOf(line))) ?? (place + step + labels.length) % labels.length;
    },
    () => !textOf(line),
  );
  terminal.show(undefined);
  return isEntered ? answer() : undefined;
}
