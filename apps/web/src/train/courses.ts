import { formatNumber, say } from '@codebreaker/messages';
import type { ChoosingLesson, Progress, Path } from '@codebreaker/referee';
import { css, nothing, type TemplateResult } from 'lit';
import { lessonLink } from '../links/train-links.ts';
import { html } from '../ui/html.ts';
import { entry } from '../ui/lists.ts';

/** `current` is the lesson on show, if one is. */
export function choosingCourse(course: readonly Progress<ChoosingLesson>[], current?: string): TemplateResult {
  return html`<section class="card course" aria-labelledby="choosing">
    <div class="spread">
      <h2 id="choosing">${say('train.course.choosing')}</h2>
      <span class="muted">${say('train.takesYouTo')}</span>
    </div>
    <ol class="entries">
      ${course.map((lesson) => lessonEntry(lesson, current, formatNumber(lesson.worth, 2)))}
    </ol>
    <p class="muted">${say('train.worthLegend')}</p>
  </section>`;
}

export function readingCourse({ lessons, levels }: Path, current?: string): TemplateResult {
  const learned = lessons.filter(({ isLearned }) => isLearned).length;
  const groups = levels.map(({ level, title }) => {
    const entries = lessons.filter((lesson) => lesson.level === level).map((lesson) => lessonEntry(lesson, current));
    if (entries.length === 0) return nothing;
    return html`<h3 class="muted">${title}</h3>
      <ol class="entries">
        ${entries}
      </ol>`;
  });
  return html`<details class="card fold course" ?open=${lessons.some(({ id }) => id === current)}>
    <summary>
      <h2>${say('train.course.reading')}</h2>
      <span class="muted">${say('train.learnedOf', { learned, of: lessons.length })}</span>
    </summary>
    ${groups}
  </details>`;
}

function lessonEntry({ id, title, isLearned, isNew }: Progress, current?: string, figure?: string) {
  const state = isLearned ? 'learned' : isNew ? 'new' : 'begun';
  const dot = html`<span class="dot ${state}" role="img" aria-label=${say('train.state', { state })}></span>`;
  return html`<li>
    ${entry(lessonLink(id), html`<span class="beside name">${dot} ${title}</span>`, figure, id === current)}
  </li>`;
}

export const courseStyles = css`
  h2 {
    font-size: 1rem;
  }
  details.fold {
    display: block;
    padding-block: 6px;
  }
  summary h2 {
    display: inline;
  }
  summary .muted {
    float: right;
  }
  :dir(rtl) summary .muted {
    float: left;
  }
  .fold h3 {
    margin-top: 12px;
  }

  .course {
    gap: 4px;
  }
  .name {
    gap: 10px;
  }
  .dot {
    flex: none;
    width: 18px;
    height: 18px;
    border: 2px solid var(--edge);
    border-radius: 50%;
    forced-color-adjust: none;
  }
  .dot.begun {
    border-color: var(--best);
    background: linear-gradient(90deg, var(--best) 50%, transparent 0);
  }
  .dot.learned {
    border-color: var(--best);
    background: var(--best);
  }
`;
