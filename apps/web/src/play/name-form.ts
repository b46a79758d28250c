import { html, type TemplateResult } from 'lit';
import { onSubmit } from '../ui/forms.ts';
import { errorLine } from '../ui/messages.ts';

export interface NameForm {
  readonly lastName: string;
  readonly complaint: string;
  readonly save: (text: string) => Promise<boolean>;
}

export function nameForm(heading: string, { lastName, complaint, save }: NameForm): TemplateResult {
  return html`<form class="inset stack" @submit=${onSubmit((field) => void save(field('name')))}>
    <div class="line">
      <label
        ><span><b>${heading}</b> Your name</span
        ><input name="name" autocomplete="nickname" placeholder="Anonymous" .value=${lastName}
      /></label>
      <button>Save</button>
    </div>
    ${errorLine(complaint)}
  </form>`;
}
