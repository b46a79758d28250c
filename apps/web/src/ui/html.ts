import { isSentence, keepInOrder, partsOf, textOf, type Part, type Sentence } from '@codebreaker/messages';
import { html as litHtml, type TemplateResult } from 'lit';
import { directive, Directive, PartType, type PartInfo } from 'lit/directive.js';
import { namedKeyPegs, pegRow } from './peg.ts';

/** Lit's own tag, which also takes sentences. One is drawn in an element, text in an attribute, and data in a property. */
export function html(strings: TemplateStringsArray, ...values: unknown[]): TemplateResult {
  return litHtml(strings, ...values.map((value) => (isSentence(value) ? worded(value) : value)));
}

/** A sentence with a `<link>` in it. */
export const linked = (sentence: Sentence, href: string): unknown[] => draw(partsOf(sentence), href);

const worded = directive(
  class extends Directive {
    readonly #place: PartInfo['type'];

    constructor(part: PartInfo) {
      super(part);
      this.#place = part.type;
    }

    render(sentence: Sentence) {
      if (this.#place === PartType.PROPERTY) return sentence;
      return this.#place === PartType.CHILD ? draw(partsOf(sentence)) : textOf(sentence);
    }
  },
);

const STOP = /^[,.:;?،，。、]?/;

/** Pegs keep the punctuation after them, which could otherwise begin the next line. */
function draw(parts: readonly Part[], href?: string): unknown[] {
  const isPegs = (part?: Part) => typeof part === 'object' && 'name' in part;
  return parts.map((part, at) => {
    if (typeof part === 'string') return keepInOrder(isPegs(parts[at - 1]) ? part.replace(STOP, '') : part);
    if ('tag' in part) return TAGS[part.tag](draw(part.parts), href);
    const next = parts[at + 1];
    const stop = typeof next === 'string' ? STOP.exec(next)![0] : '';
    return html`<span class="drawn">${'colors' in part ? pegRow(part.colors) : namedKeyPegs(part)}${stop}</span>`;
  });
}

const TAGS = {
  b: (words: unknown) => html`<b>${words}</b>`,
  kbd: (words: unknown) => html`<kbd>${words}</kbd>`,
  bdi: (words: unknown) => html`<bdi>${words}</bdi>`,
  link: (words: unknown, href?: string) => html`<a href=${href}>${words}</a>`,
};
