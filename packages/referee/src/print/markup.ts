/** HTML that is safe to put in a page. Any other value is text. */
export interface Markup {
  readonly source: string;
}

type Value = Markup | string | number | false | undefined | readonly Value[];

/** A template that escapes its values, and leaves out the indentation of its own lines. */
export function html(texts: TemplateStringsArray, ...values: Value[]): Markup {
  return { source: texts.map((text, at) => text.replace(/\n\s*/g, '\n') + sourceOf(values[at])).join('') };
}

function sourceOf(value: Value): string {
  if (value === undefined || value === false) return '';
  if (typeof value !== 'object') return String(value).replace(/[&<>"]/g, (sign) => ENTITIES[sign]!);
  return 'source' in value ? value.source : value.map(sourceOf).join('');
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
