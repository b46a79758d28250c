import { say, textOf } from '@codebreaker/messages';
import { header, rewrite } from '../shell/header.ts';
import { COACH_WORDS, loadWords } from '../ui/words.ts';
import { guide } from './article.ts';

/** The build writes the guide in English, which needs no script. */
export async function translateGuide(): Promise<void> {
  await loadWords('common', 'game', 'guide', ...COACH_WORDS);
  rewrite('header', header('guide'));
  rewrite('article', guide());
  document.title = textOf(say('common.pageTitle', { title: say('guide.title') }));
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
