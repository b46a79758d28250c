import ar from './ar.json' with { type: 'json' };
import de from './de.json' with { type: 'json' };
import en from './en.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };
import ru from './ru.json' with { type: 'json' };
import zh from './zh.json' with { type: 'json' };

// README.md says what each kind of phrase is, and how phrases are written.

export type Kind = Exclude<keyof typeof en, 'parts'>;
export type Language = Partial<Record<Kind, string[]>> & { readonly parts: Record<string, string[]> };

/** English comes first. */
export const LANGUAGES: readonly Language[] = [en, es, fr, de, ru, zh, ar];

/** A language's phrases of one kind, each as the source of a regular expression that captures nothing. */
export function sourcesOf(language: Language, kind: Kind): string[] {
  const expand = (phrase: string): string =>
    phrase.replace(/\{(\w+)\}/g, (_, part: string) => `(${expand(language.parts[part]!.join('|'))})`);
  return (language[kind] ?? []).map((phrase) => expand(phrase).replace(/\((?!\?)/g, '(?:'));
}

/** The phrases of these kinds in every language, as one group of a regular expression. */
export function anyOf(...kinds: Kind[]): string {
  return `(?:${LANGUAGES.flatMap((language) => kinds.flatMap((kind) => sourcesOf(language, kind))).join('|')})`;
}
