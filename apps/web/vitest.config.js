// Without this, Vitest would stop at vite.config.js on its way up to the root.
export { default } from '../../vitest.config.js';
