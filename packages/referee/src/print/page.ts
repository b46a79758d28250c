import { InputError } from '@codebreaker/engine';
import { CONTROL_CHARACTERS } from '@codebreaker/engine/input-error';
import { currentLanguage, LANGUAGES, say, type Sentence } from '@codebreaker/messages';
import { html, type Markup } from './markup.ts';
import { PAGE_STYLES, PAGE_WIDTH } from './page.styles.ts';

/** How a puzzle on paper is opened on a screen. */
export interface Opener {
  /** The link or the command that opens an ID. */
  openingOf(id: string): string;
  /** For a link: the rows of dark and light squares of its QR code, without a margin. */
  readonly qrCodeOf?: (link: string) => readonly (readonly boolean[])[];
}

export interface PageOptions {
  /** From `parseTitle`. */
  readonly title?: string;
  /** Without it, a card leads nowhere, and so cannot lead to its answer. */
  readonly opener?: Opener;
}

const MAX_TITLE_LENGTH = 100;

/** A title on one line, or nothing if it is blank. */
export function parseTitle(text: string): string | undefined {
  const title = text.replace(CONTROL_CHARACTERS, ' ').replace(/\s+/g, ' ').trim();
  if ([...title].length > MAX_TITLE_LENGTH) {
    throw new InputError(say('print.longTitle', { most: MAX_TITLE_LENGTH }));
  }
  return title || undefined;
}

/** A whole file, which needs no other and has no script. All its looks hang on `main`, so a shadow root can hold it too. */
export function page(title: string | Sentence, pegs: number, body: Markup): string {
  const styles = { source: `<style>${PAGE_STYLES}</style>` };
  const language = currentLanguage();
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=${PAGE_WIDTH}" />
        <title>${title}</title>
        ${styles}
      </head>
      <body>
        <main dir="${LANGUAGES[language].dir ?? 'ltr'}" aria-label="${title}" style="--pegs:${pegs}">${body}</main>
      </body>
    </html> `.source;
}
