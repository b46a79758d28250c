import { parseBoard, parseInvitation, type Rules } from '@codebreaker/engine';
import { localDate } from '@codebreaker/engine/calendar';
import { gameIdOf } from '@codebreaker/engine/ids/game-id';
import { isDodged } from '@codebreaker/engine/game-kind';
import { requestDaily } from '@codebreaker/engine/game-request';
import { bookmarkOf, invitationTo, type Bookmark, type GameChoice, type GameState } from '@codebreaker/referee';
import { dodgerLink, linkTo } from '../links/links.ts';
import { keepPlace, parameter } from '../links/navigation.ts';

// The address says which game is wanted, and the tab's history entry which one it had.

export function usualGame(rules: Rules): GameChoice {
  return { origin: parameter('view') === 'dodger' ? 'dodger' : 'random', rules };
}

/** Without the punctuation that followed the link in a message. */
const bare = (value: string) => value.replace(/[\W_]{1,9}$/, '');

export function choiceInAddress(): GameChoice | undefined {
  const [game, daily, board] = ['game', 'daily', 'board'].map(parameter);
  if (game !== undefined) return parseInvitation(bare(game), new Date());
  if (daily !== undefined)
    return daily && !bookmarkInAddress().wantsToday ? requestDaily(new Date(), bare(daily)) : 'today';
  return board === undefined ? undefined : usualGame(parseBoard(board));
}

export const rowsInAddress = () =>
  (parameter('game') ?? parameter('daily')) === undefined ? undefined : parameter('vs');

export function bookmarkInAddress(): Bookmark & { wantsToday?: boolean } {
  return (history.state ?? {}) as Bookmark;
}

const friendsRows = new Map<string, string>();

/** A friend's rows stay in the address of their code, which may be carried on to another browser. */
export const keepRowsInAddress = (gameId: string, rows: string): void => void friendsRows.set(gameId, rows);

/**
 * Today's code keeps an address with no date, so that a bookmark of it leads to each day's. A game that goes on past
 * midnight gets its date, because a link to the tab's own address would bring back the same game.
 */
export function putInAddress({ game, wantsToday }: GameState, usual: Rules): void {
  const [name, value] = invitationTo(game);
  const vs = name === 'board' ? undefined : friendsRows.get(gameIdOf(game));
  const isOvertaken = game.status === 'playing' && game.daily !== localDate(new Date());
  const plain =
    wantsToday && !isOvertaken
      ? './?daily'
      : name === 'board' && value === usual.key
        ? './'
        : linkTo({ [name]: value, ...(vs && { vs }) });
  keepPlace({ ...bookmarkOf(game), wantsToday }, isDodged(game) ? dodgerLink(game.rules) : plain);
}
