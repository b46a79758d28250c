import { formatCode, type Code, type Rules } from '@codebreaker/engine';

// Views are separate addresses and links are plain links: all that a view needs is in its address or in storage.

export function linkTo(parameters: Record<string, string>): string {
  return `./?${new URLSearchParams(parameters).toString()}`;
}

export function absoluteLinkTo(parameter: string, value: string): string {
  return new URL(linkTo({ [parameter]: value }), location.href).href;
}

export function reviewLink(
  rules: Rules,
  secret: Code,
  guesses: readonly Code[],
  hintedRows: readonly number[] = [],
): string {
  const letters = (code: Code) => formatCode(rules, code);
  return linkTo({
    view: 'review',
    board: rules.key,
    secret: letters(secret),
    guesses: guesses.map(letters).join('-'),
    ...(hintedRows.length > 0 && { hinted: hintedRows.join('-') }),
  });
}
