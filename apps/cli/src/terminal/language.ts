import { InputError } from '@codebreaker/engine';
import { quote } from '@codebreaker/engine/input-error';
import { findLanguage, LANGUAGES, list, say, type Language } from '@codebreaker/messages';
import type { Outputs, Screen } from './screen.ts';

/** The system's languages, in the order of gettext. Windows sets none of these, so there `Intl` is asked. */
function systemLanguages({ LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG, OS }: Outputs['env']): string[] {
  const locale = [LC_ALL, LC_MESSAGES, LANG].find(Boolean);
  if (!locale) return OS === 'Windows_NT' ? [new Intl.PluralRules().resolvedOptions().locale] : [];
  return /^(C|POSIX)\b/.test(locale) ? [] : [...LANGUAGE.split(':'), locale];
}

/** A script gets English unless it asks otherwise, and so does `--help`. */
export function chooseLanguage(asked: string | undefined, args: string[], outputs: Outputs, screen: Screen): Language {
  const has = (...flags: string[]) => args.some((word) => flags.includes(word.split('=')[0]!));
  const isRead = outputs.stdout.isTTY && !has('--json');
  const language = findLanguage(asked !== undefined ? [asked] : isRead ? systemLanguages(outputs.env) : []);
  if (asked !== undefined && !language)
    throw new InputError(say('flags.language', { text: quote(asked), tags: list('or', Object.keys(LANGUAGES)) }));
  if (!language || has('--help', '-h')) return 'en';
  if (!isRead || !LANGUAGES[language].dir || has('--text', '--print')) return language;
  if (asked) screen.complain(say('flags.rightToLeft', { tag: language }));
  return 'en';
}
