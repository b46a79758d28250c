import { InputError, parseBoard, type Rules } from '@codebreaker/engine';
import { attempt } from '@codebreaker/engine/input-error';
import { boardOfRiddle } from '@codebreaker/engine/riddle/riddle';
import { ALPHABETS, NAMED_BOARDS, symbolKind } from '@codebreaker/engine/rules';
import { say, sentences } from '@codebreaker/messages';

/** Parses text on this board. If that fails and another board would take it, the error says which. */
export function suggestingBoard<T>(rules: Rules, text: string, parse: (rules: Rules, text: string) => T): T {
  try {
    return parse(rules, text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const takes = (board: () => Rules) => attempt(() => parse(board(), text)) !== undefined;
    if (/_|blank|empty/i.test(text) && takes(() => parseBoard(rules.key, { blanks: true }))) {
      error.sentence = sentences(error.sentence, say('flags.addBlanks'));
    } else {
      const other = likelyBoards(text).find((board) => takes(() => board));
      if (other) error.sentence = sentences(error.sentence, say('flags.tryBoard', { board: other.key }));
    }
    throw error;
  }
}

/** The board that some clues or codes suggest by themselves. One stray letter among colors is more likely a slip. */
export function boardSuggestedBy(texts: readonly string[]): Rules | undefined {
  const rules = attempt(() => boardOfRiddle(texts.join('\n')));
  if (!rules || symbolKind(rules) !== 'letter') return rules;
  return rules.colors.filter(({ letter }) => !ALPHABETS.color.includes(letter)).length > 1 ? rules : undefined;
}

/** The named boards, then the one that the text itself suggests. */
function likelyBoards(text: string): Rules[] {
  const named = NAMED_BOARDS.map((name) => parseBoard(name));
  const inferred = [text, `${text}=0,0`].flatMap((clue) => boardSuggestedBy([clue]) ?? []);
  return [...named, ...inferred.filter((board) => symbolKind(board) !== 'letter')].filter(
    (board) => (symbolKind(board) === 'digit') === isInDigits(text),
  );
}

/** Whether a code, or a clue's guess, is typed in digits. */
export function isInDigits(text: string): boolean {
  return /^[^\p{L}\p{So}\p{Nd}]*\p{Nd}/u.test(text);
}
