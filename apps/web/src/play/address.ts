import { parseBoard, parseInvitation, requestDaily, type Rules } from '@codebreaker/engine';
import { invitationTo, type Bookmark, type Session, type Wish } from '@codebreaker/referee';
import { linkTo } from '../shell/links.ts';
import { parameter } from '../shell/navigation.ts';

// The address says which game is wanted, and the tab's history entry which one it had.

export function wishInAddress(): Wish | undefined {
  const [game, daily, board] = ['game', 'daily', 'board'].map(parameter);
  if (game !== undefined) return parseInvitation(game, new Date());
  if (daily !== undefined) return daily ? requestDaily(new Date(), daily) : 'today';
  return board === undefined ? undefined : { origin: 'random', rules: parseBoard(board) };
}

export function bookmarkInAddress(): Bookmark {
  return (history.state ?? {}) as Bookmark;
}

/** Today's code keeps an address with no date, so that a bookmark of it leads to each day's. */
export function putInAddress(session: Session, usual: Rules): void {
  const [name, value] = invitationTo(session.game);
  const isUsual = name === 'board' && value === usual.key;
  history.replaceState(session.bookmark, '', session.isToday ? './?daily' : isUsual ? './' : linkTo({ [name]: value }));
}
