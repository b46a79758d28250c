import './shell/notice-list.ts';
import './shell/offline.ts';
import { guardAgainstDoubleTaps } from './shell/double-tap.ts';
import { parameter } from './shell/navigation.ts';
import { notify, RELOAD } from './shell/notices.ts';
import './play/play-view.ts';

addEventListener('vite:preloadError', () => notify({ text: 'Part of the game could not be loaded.', action: RELOAD }));
// A page that Back brings out of the browser's memory would show a game that may have moved on since.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

guardAgainstDoubleTaps();

// The page has taken this element away if the browser is too old.
const show = (tag = 'cb-play-view') => document.querySelector('cb-notices')?.after(document.createElement(tag));

const name = parameter('puzzle') === undefined ? parameter('view') : 'puzzle';
// Even the list of the other views is more than the first screen has room for.
if (name) void import('./later-views.ts').then(({ loadView }) => show(loadView(name)));
else show();
