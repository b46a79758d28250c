import { say, sentences } from '@codebreaker/messages';
import '../ui/notice-list.ts';
import type { Notice, Notices } from '../ui/notice-list.ts';

/** The guide has none. */
const list = document.querySelector<Notices>('cb-notices');

/** Puts a message above the view. */
export const notify = (notice: Notice): void => list?.add(notice);

export const notifyOfLink = (complaint: string): void => notify({ text: sentences(say('game.badLink'), complaint) });

/** Takes down the notice on a topic, once it is no longer true. */
export const withdraw = (topic: string): void => list?.withdraw(topic);

export const RELOAD = { label: say('game.reload'), run: () => location.reload() };
