import type { Rules } from '@codebreaker/engine';
import { linkTo } from '../shell/links.ts';
import { parameter } from '../shell/navigation.ts';

export const dodgerLink = (rules: Rules) => linkTo({ view: 'dodger', board: rules.key });

/** The dodger has no code to pass on, so a friend is invited to the board. */
export const dodgerInvitation = (rules: Rules) => new URL(dodgerLink(rules), location.href).href;

/** Turns a link to the statistics, or to a review, into one for games against the dodger. */
export const aboutDodger = (link: string) => `${link}&dodger`;

export const isAboutDodger = () => parameter('dodger') !== undefined;
