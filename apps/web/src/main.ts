import './shell/notice-list.ts';
import './services/offline.ts';
import { guardAgainstDoubleTaps } from './shell/double-tap.ts';
import { parameter } from './links/navigation.ts';
import { notify, RELOAD } from './services/notices.ts';
import { referee } from './services/store.ts';
import './play/play-view.ts';

/** Every view but the game's, which is the first screen. */
const VIEWS = new Map<string | undefined, { title: string; load(): Promise<unknown> }>([
  ['start', { title: 'First steps', load: () => import('./start/start-view.ts') }],
  ['train', { title: 'Train', load: () => import('./train/train-view.ts') }],
  ['exercise', { title: 'Train', load: () => import('./train/exercise-view.ts') }],
  ['puzzle', { title: 'Puzzle', load: () => import('./puzzles/puzzle-view.ts') }],
  ['make', { title: 'Make', load: () => import('./make/make-view.ts') }],
  ['solver', { title: 'Solver', load: () => import('./solver/solver-view.ts') }],
  ['stats', { title: 'Stats', load: () => import('./stats/stats-view.ts') }],
  ['match', { title: 'Match', load: () => import('./match/match-view.ts') }],
  ['review', { title: 'Review', load: () => import('./review/review-view.ts') }],
]);

/** The addresses that share a view with another. */
const SHARED = new Map<string | undefined, string>([
  ['puzzles', 'train'],
  ['drill', 'exercise'],
  ['practice', 'exercise'],
]);

addEventListener('vite:preloadError', () => notify({ text: 'Part of the game could not be loaded.', action: RELOAD }));
// A page that Back brings out of the browser's memory would show a game that may have moved on since.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

guardAgainstDoubleTaps();

const asked = parameter('puzzle') === undefined ? parameter('view') : 'puzzle';
const name = SHARED.get(asked) ?? asked;
const view = VIEWS.get(name);
if (view) document.title = `${view.title} · Codebreaker`;
void view?.load();
void import('./shell/key-meaning.ts');
void referee.recover().then(() => {
  // The page has taken this element away if the browser is too old.
  document.querySelector('cb-notices')?.after(document.createElement(`cb-${view ? name : 'play'}-view`));
});
