import { formatNumber, say, type Sentence } from '@codebreaker/messages';
import { listTechniques } from '@codebreaker/solver/coach';
import { CHOOSING_COURSE, lessonForHabit, TAUGHT } from '@codebreaker/solver/courses';
import { HABIT_IDS, titleOf } from '@codebreaker/solver/words';
import type { TemplateResult } from 'lit';
import { html, linked } from '../ui/html.ts';
import { keyPeg, pegRow } from '../ui/peg.ts';
import { lessonLink } from '../links/train-links.ts';
import { GAMES, OPENINGS } from './examples.ts';
import { markedPeg, pegs, sampleGame, scored } from './figures.ts';

const SECTIONS = {
  rules,
  duplicates,
  strategy,
  'sample-games': () => Object.values(GAMES).map(sampleGame),
  codemaker,
  techniques,
  habits,
};

const IDS = Object.keys(SECTIONS) as (keyof typeof SECTIONS)[];

/** What a lesson teaches is linked, and not repeated. A test holds the whole to 1,500 words. */
export const guide = (): TemplateResult =>
  html`<article>
    <h1>${say('guide.title')}</h1>
    ${scored('RGYB', 'RBNO')}
    <ul class="legend">
      <li>${keyPeg('R')} ${say('common.means.correct', { kind: 'color' })}</li>
      <li>${keyPeg('W')} ${say('common.means.misplaced', { kind: 'color' })}</li>
      <li>${keyPeg('O')} ${say('guide.noPartner')}</li>
    </ul>
    <p><a href="./?view=start">${say('game.newHere')}</a></p>
    <nav aria-label=${say('guide.contents')}>
      <ol>
        ${IDS.map((id) => html`<li><a href="#${id}">${say(`guide.${id}.title`)}</a></li>`)}
      </ol>
    </nav>
    ${IDS.map(section)}
  </article>`;

function section(id: keyof typeof SECTIONS): TemplateResult {
  return html`<section id=${id}>
    <h2>${say(`guide.${id}.title`)}</h2>
    ${SECTIONS[id]()}
  </section>`;
}

function rules(): TemplateResult {
  return html`<p>${say('guide.rules.aim', { colors: pegs('GBRYNO') })}</p>
    <p>${say('guide.rules.keyPegs')}</p>
    <p>${say('guide.rules.box')}</p>`;
}

function duplicates(): TemplateResult {
  return html`
    <p>${say('guide.duplicates.rule')}</p>
    ${scored('GBBR', 'BBBY')}
    <p>${say('guide.duplicates.taken')}</p>
    ${scored('GBBR', 'BRRY')}
    <p>${say('guide.duplicates.once')}</p>
  `;
}

function strategy(): TemplateResult {
  const openings = OPENINGS.map(
    ({ guess, mostLeft, average }) =>
      html`<tr>
        <th scope="row">${pegRow(pegs(guess).colors)}</th>
        <td>${mostLeft}</td>
        <td>${formatNumber(average, 2)}</td>
      </tr>`,
  );
  return html`
    <p>${say('guide.strategy.five')}</p>
    <ul>
      <li>${say('guide.strategy.count')}</li>
      <li>${say('guide.strategy.bet')}</li>
      <li>${say('guide.strategy.repeats')}</li>
      <li>${say('guide.strategy.lost')}</li>
    </ul>
    <p id="choosing">${say('guide.strategy.lessons')}</p>
    <ol class="links">
      ${CHOOSING_COURSE.map(lessonItem)}
    </ol>
    <table id="openings">
      <caption>
        ${say('guide.openings')}
      </caption>
      <thead>
        <tr>
          <th scope="col">${say('guide.openings.guess')}</th>
          <th scope="col">${say('guide.openings.most')}</th>
          <th scope="col">${say('guide.openings.average')}</th>
        </tr>
      </thead>
      <tbody>
        ${openings}
      </tbody>
    </table>
  `;
}

function codemaker(): TemplateResult {
  return html`
    <p>${say('guide.codemaker.how', { code: pegs('OBOO') })}</p>
    <p id="opponents">
      ${linked(say('guide.codemaker.match'), './?view=match')}
      ${linked(say('guide.codemaker.dodger'), './?view=dodger')}
    </p>
  `;
}

function techniques(): TemplateResult {
  const all = listTechniques();
  return html`
    <p id="coach">${say('guide.marks')}</p>
    <ul class="legend">
      <li>${markedPeg('out')} ${say('guide.marks.out')}</li>
      <li>${markedPeg('not-here')} ${say('guide.marks.notHere')}</li>
      <li>${markedPeg('correct', 1)} ${say('guide.marks.black')}</li>
      <li>${markedPeg('earns')} ${say('guide.marks.white')}</li>
      <li>${markedPeg('earns', 1)} ${say('guide.marks.either')}</li>
      <li>${markedPeg('look')} ${say('guide.marks.look')}</li>
    </ul>
    <p>${say('guide.techniques.lessons')}</p>
    <ul class="links">
      ${all.filter(({ id }) => TAUGHT.includes(id)).map(lessonItem)}
    </ul>
    ${all.filter(({ id }) => !TAUGHT.includes(id)).map(({ id, title, lesson }) => tip(id, title, lesson))}
  `;
}

function habits(): TemplateResult[] {
  return HABIT_IDS.map((id) => {
    const cure = lessonForHabit(id);
    const name = cure && say('train.lesson', { title: cure.title });
    const link = cure && html`<a href=${lessonLink(cure.id)} aria-label=${name}>${say('guide.lesson')}</a>`;
    return tip(id, titleOf(id), html`${say(`guide.habit.${id}`)} ${link}`);
  });
}

function lessonItem({ id, title }: { id: string; title: Sentence }): TemplateResult {
  return html`<li id=${id}><a href=${lessonLink(id)}>${title}</a></li>`;
}

function tip(id: string, title: Sentence, text: unknown): TemplateResult {
  return html`<div class="tip" id=${id}>
    <h3>${title}</h3>
    <p>${text}</p>
  </div>`;
}
