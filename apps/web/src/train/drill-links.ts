import { css, html, nothing, type TemplateResult } from 'lit';

/** The way to a lesson's drills. `hardest` leads to the last of them. */
export function drillLinks(
  { drill, isLearned }: { readonly drill: number; readonly isLearned: boolean },
  count: number,
  { next, hardest }: Record<'next' | 'hardest', string>,
): TemplateResult {
  return html`<a class="button primary" href=${next}
      >${isLearned ? 'One more drill' : `Start drill ${drill} of ${count}`}</a
    >
    ${drill < count ? html`<a class="jump muted" href=${hardest}>Know it already? Try the hardest drill</a>` : nothing}`;
}

export const lessonStyles = css`
  h2 {
    margin-top: -10px;
  }
  h3 {
    margin-top: 8px;
  }
  h3 .muted {
    font-weight: 400;
  }
  a.jump {
    display: grid;
    place-items: center;
    min-height: var(--target);
    margin-block: -10px;
    text-align: center;
  }
`;
