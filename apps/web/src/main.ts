import { say, textOf, type Catalog, type Sentence } from '@codebreaker/messages';
import { keepForOffline } from './services/offline.ts';
import { speakLanguage } from './shell/language.ts';
import { guardAgainstDoubleTaps } from './shell/double-tap.ts';
import { markCurrentView, parameter } from './links/navigation.ts';
import { notify, RELOAD } from './services/notices.ts';
import { referee } from './services/store.ts';
import { COACH_WORDS, loadWords } from './ui/words.ts';
import './play/play-view.ts';

/** Every view but the game's, which is the first screen, with the catalogs that it needs beyond those. */
const VIEWS: Record<string, [title: Sentence, words: Catalog[], load: () => Promise<unknown>] | undefined> = {
  start: [say('common.firstSteps'), ['start'], () => import('./start/start-view.ts')],
  train: [say('common.view.train'), COACH_WORDS, () => import('./train/train-view.ts')],
  exercise: [say('common.view.train'), COACH_WORDS, () => import('./train/exercise-view.ts')],
  puzzle: [say('puzzle.title'), COACH_WORDS, () => import('./puzzles/puzzle-view.ts')],
  make: [say('print.make'), [...COACH_WORDS, 'print'], () => import('./make/make-view.ts')],
  solver: [say('common.view.solver'), [...COACH_WORDS, 'solve', 'riddle'], () => import('./solver/solver-view.ts')],
  stats: [say('common.view.stats'), [...COACH_WORDS, 'backup'], () => import('./stats/stats-view.ts')],
  match: [say('game.way.match'), [...COACH_WORDS, 'match'], () => import('./match/match-view.ts')],
  review: [say('review.title'), COACH_WORDS, () => import('./review/review-view.ts')],
};

/** The addresses that share a view with another. */
const SHARED = new Map<string | undefined, string>([
  ['puzzles', 'train'],
  ['drill', 'exercise'],
  ['practice', 'exercise'],
]);

/** The link in the header that a view belongs under, if that is not its own. */
const UNDER: Record<string, string> = { exercise: 'train', puzzle: 'train', make: 'train', match: 'play' };

async function translateHeader(): Promise<void> {
  const [{ header, rewrite }] = await Promise.all([import('./shell/header.ts'), loadWords('common', 'guide')]);
  rewrite('header', header('game'));
}

async function openView(): Promise<void> {
  addEventListener('vite:preloadError', () => notify({ text: say('game.notLoaded'), action: RELOAD }));
  // A page that Back brings out of the browser's memory would show a game that may have moved on since.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  guardAgainstDoubleTaps();

  const asked = parameter('puzzle') === undefined ? parameter('view') : 'puzzle';
  const name = SHARED.get(asked) ?? asked;
  const [title, words = [], load] = (name && Object.hasOwn(VIEWS, name) && VIEWS[name]) || [];
  void load?.();
  await Promise.all([speakLanguage(translateHeader), loadWords('common', 'game', 'input', 'storage', ...words)]);
  if (title) document.title = textOf(say('common.pageTitle', { title }));
  if (load) markCurrentView(UNDER[name!] ?? name!);
  void import('./shell/key-meaning.ts');
  await referee.recover();
  // The page has taken this element away if the browser is too old.
  document.querySelector('cb-notices')?.after(document.createElement(`cb-${load ? name : 'play'}-view`));
}

// The guide runs this script too. With one of its own, what the two share would come in pieces, and weigh more.
if (document.querySelector('article'))
  void speakLanguage(async () => (await import('./guide/translate.ts')).translateGuide());
else void openView();
keepForOffline();
