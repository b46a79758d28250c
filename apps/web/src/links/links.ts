import type { Rules } from '@codebreaker/engine';
import { list, say, textOf } from '@codebreaker/messages';

// Views are separate addresses and links are plain links: all that a view needs is in its address or in storage.

export function linkTo(parameters: Record<string, string>): string {
  return `./?${new URLSearchParams(parameters).toString()}`;
}

export const absoluteLink = (link: string): string => new URL(link, location.href).href;

/** The dodger has no code to pass on, so a friend is invited to the board. */
export const dodgerLink = ({ key }: Rules) => linkTo({ view: 'dodger', board: key });

export const challengeText = (id: string): string =>
  textOf(list('lines', [say('results.challenge'), absoluteLink(linkTo({ game: id }))]));
