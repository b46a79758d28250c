interface About {
  /** In itself. */
  readonly name: string;
  readonly dir?: 'rtl';
  /** What its keyboard's keys for 0 to 9 send without Shift, if that is no digit. A terminal is told no more of a key. */
  readonly digitKeys?: string;
}

/** Each language by its tag, which is also its folder. */
const TABLE = {
  en: { name: 'English' },
  es: { name: 'Español' },
  fr: { name: 'Français', digitKeys: `à&é"'(-è_ç` },
  de: { name: 'Deutsch' },
  ru: { name: 'Русский' },
  'zh-Hans': { name: '简体中文' },
  ar: { name: 'العربية', dir: 'rtl' },
} as const;

export type Language = keyof typeof TABLE;
export const LANGUAGES: Readonly<Record<Language, About>> = TABLE;

const TAGS = Object.keys(LANGUAGES) as Language[];

/** The first of these that there is, whatever its region: `es-MX` and `es_ES.UTF-8` are both `es`. */
export function findLanguage(wanted: readonly string[]): Language | undefined {
  const baseOf = (tag: string) => /^[a-z]*/.exec(tag.toLowerCase())![0];
  return wanted.flatMap((one) => TAGS.filter((tag) => baseOf(tag) === baseOf(one)))[0];
}

let current: Language = 'en';

/** An app sets this once, before it says anything. The libraries never do. */
export function setLanguage(language: Language): void {
  current = language;
}

export const currentLanguage = (): Language => current;

/** Right-to-left text would turn 2026-12-25 or 682=1,0 around. This holds such runs in their order, for a browser to draw. */
export function keepInOrder(text: string): string {
  if (!LANGUAGES[current].dir) return text;
  return text.replace(/[+−-]*\w+(?:[-=,.:/?]+\w+)+|[+−-]+\w+/g, '\u2066$&\u2069');
}
