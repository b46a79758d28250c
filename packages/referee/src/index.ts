export type { Coach, Equipment } from './equipment.ts';
export { invitationTo, type Bookmark, type Wish } from './opening.ts';
export type { Claim, NewRecord } from './records.ts';
export { createReferee, type Referee } from './referee.ts';
export type { Played } from './reviews.ts';
export type { Ask, News, Outcome, Session, Warning } from './session.ts';
