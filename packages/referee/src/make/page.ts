import { InputError } from '@codebreaker/engine';
import { CONTROL_CHARACTERS } from '@codebreaker/engine/input-error';
import { html, type Markup } from './markup.ts';
import { PAGE_STYLES, PAGE_WIDTH } from './page.styles.ts';

export interface QrCode {
  readonly link: string;
  /** Its rows of dark and light squares, with their quiet border. */
  readonly modules: readonly (readonly boolean[])[];
}

export interface PageOptions {
  /** From `parseTitle`. */
  readonly title?: string;
  /** Only the web knows where a puzzle can be opened. */
  readonly qrCodeOf?: (id: string) => QrCode;
}

const MAX_TITLE_LENGTH = 100;

/** A title on one line, or nothing if it is blank. */
export function parseTitle(text: string): string | undefined {
  const title = text.replace(CONTROL_CHARACTERS, ' ').replace(/\s+/g, ' ').trim();
  if ([...title].length > MAX_TITLE_LENGTH) {
    throw new InputError(`A title can have at most ${MAX_TITLE_LENGTH} characters.`);
  }
  return title || undefined;
}

/** A whole file, which needs no other and has no script. */
export function page(title: string, pegs: number, body: Markup): string {
  const styles = { source: `<style>${PAGE_STYLES}:root { --pegs: ${pegs}; }</style>` };
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=${PAGE_WIDTH}" />
        <title>${title}</title>
        ${styles}
      </head>
      <body>
        <main aria-label="${title}">${body}</main>
      </body>
    </html> `.source;
}
