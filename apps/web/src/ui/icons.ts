import type { TemplateResult } from 'lit';
import { html } from './html.ts';

const icon = (path: string): TemplateResult =>
  html`<svg
    aria-hidden="true"
    width="14"
    height="14"
    viewBox="0 0 16 16"
    fill="none"
    stroke="currentColor"
    stroke-width="1.5"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <path d=${path} />
  </svg>`;

export const copyIcon = icon('M6 6h8v8H6zM3 10H2V2h8v1');
export const editIcon = icon('M2 14l1-4 8-8 3 3-8 8zM9 4l3 3');
export const eraseIcon = icon('M5 3h10v10H5L1 8zM8 6l4 4M12 6l-4 4');
export const lockIcon = icon('M3 7h10v7H3zM5 7V5a3 3 0 0 1 6 0v2');
export const chevronIcon = icon('M4 6l4 4 4-4');

export const globeIcon = icon('M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1c-4 4-4 10 0 14 4-4 4-10 0-14M1 8h14');
