import './shell/notice-list.ts';
import { parameter } from './shell/navigation.ts';
import { notify, RELOAD } from './shell/notices.ts';
import './play/play-view.ts';

const LATER_VIEWS = new Map<string, { title: string; load(): Promise<unknown> }>([
  ['solver', { title: 'Solver', load: () => import('./solver/solver-view.ts') }],
  ['stats', { title: 'Stats', load: () => import('./stats/stats-view.ts') }],
  ['review', { title: 'Review', load: () => import('./review/review-view.ts') }],
]);

addEventListener('vite:preloadError', () => notify({ text: 'Part of the game could not be loaded.', action: RELOAD }));
// A page that Back brings out of the browser's memory would show a game that may have moved on since.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  if (navigator.serviceWorker.controller) {
    navigator.serviceWorker.addEventListener('controllerchange', () =>
      notify({ text: 'A new version is ready. Your game will be where you left it.', action: RELOAD }),
    );
  }
  // Where storage is blocked this fails, and the game simply needs the network.
  navigator.serviceWorker.register('./sw.js').catch(() => {});
}

const name = parameter('view') ?? '';
const view = LATER_VIEWS.get(name);
if (view) {
  document.title = `${view.title} · Codebreaker`;
  void view.load();
}
document.querySelector('main')!.append(document.createElement(view ? `cb-${name}-view` : 'cb-play-view'));
