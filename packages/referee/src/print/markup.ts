import type { Color } from '@codebreaker/engine';
import { pinsOf, type Pin } from '@codebreaker/engine/feedback';
import { faceOf, isSentence, keepInOrder, partsOf, type Part, type Sentence } from '@codebreaker/messages';

/** HTML that is safe to put in a page. Any other value is text. */
export interface Markup {
  readonly source: string;
}

type Value = Markup | Sentence | string | number | false | undefined | readonly Value[];

/** A template that escapes its values, and leaves out the indentation of its own lines. */
export function html(texts: TemplateStringsArray, ...values: Value[]): Markup {
  return { source: texts.map((text, at) => text.replace(/\n\s*/g, '\n') + sourceOf(values[at])).join('') };
}

function sourceOf(value: Value): string {
  if (value === undefined || value === false) return '';
  if (isSentence(value)) return partsOf(value).map(draw).join('');
  if (typeof value !== 'object') return String(value).replace(/[&<>"]/g, (sign) => ENTITIES[sign]!);
  return 'source' in value ? value.source : value.map(sourceOf).join('');
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** On paper a peg is its letter in a ring, and a key peg a dot. */
export const peg = (color: Color): Markup => html`<b class="peg">${faceOf(color)}</b>`;
export const pin = (kind: Pin): Markup => html`<i class="pin ${kind}"></i>`;

function draw(part: Part): string {
  if (typeof part === 'string') return sourceOf(keepInOrder(part));
  if ('tag' in part) return `<b>${part.parts.map(draw).join('')}</b>`;
  const marks = 'colors' in part ? part.colors.map(peg) : pinsOf(part.correct + part.misplaced, part).map(pin);
  return html`<span class="inline" translate="no" role="img" aria-label="${part.name}">${marks}</span>`.source;
}
