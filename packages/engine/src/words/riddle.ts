import { list, say, sentences, type Sentence } from '@codebreaker/messages';
import { CONTROL_CHARACTERS } from '../input-error.ts';
import { formatClue, formatCode } from '../notation/code.ts';
import type { Draft } from '../riddle/draft.ts';

/** The riddle as it can be typed back. All but its rows and its board is in comments, so the whole text can be. */
export function writeBack({ rules, rows, facts, obeyed, skipped }: Draft): Sentence {
  const safe = (text: string) => text.replaceAll('\t', ' ').replace(CONTROL_CHARACTERS, '?');
  const stated = new Set(facts.map(({ text }) => text));
  const others = [...obeyed, ...skipped].map(({ line, text }) => ({
    line,
    text: safe(stated.has(text) || text.startsWith('//') ? text : `// ${text}`),
  }));
  const written = rows.map(({ line, guess, feedback, words, isStranger }) => {
    if (feedback) return { line, text: formatClue(rules, { guess, ...feedback }) };
    const own = safe(words.replace(/^(?:\?,\?\s*(?:\/\/)?|-(?= .*\w))\s*/, ''));
    const gap = `${formatCode(rules, guess)}=?,?${own || isStranger ? '   //' : ''}`;
    return { line, text: sentences(gap, own, isStranger && say('riddle.otherGame')) };
  });
  const key = rows.find((row) => row.key && !row.feedback)?.key;
  return list('lines', [
    sentences('//', say('riddle.fillIn')),
    key && sentences('//', say('riddle.unreadKey', { line: key.line }), say('riddle.commentOut')),
    ...[...others, ...written].sort((one, other) => one.line - other.line).map(({ text }) => text),
  ]);
}
