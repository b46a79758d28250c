import './components/notices.ts';
import { parameter } from './navigation.ts';
import { notify, RELOAD } from './notices.ts';
import './views/play.ts';

const LATER_VIEWS = new Map<string, { title: string; load(): Promise<unknown> }>([
  ['solver', { title: 'Solver', load: () => import('./views/solver.ts') }],
  ['stats', { title: 'Stats', load: () => import('./views/stats.ts') }],
  ['review', { title: 'Review', load: () => import('./views/review.ts') }],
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
