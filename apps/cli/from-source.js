#!/usr/bin/env node
// The command after `npm install -g` of the repository. Nothing is built there: with a `build` or `prepare` script in
// the root package.json, npm reports success and leaves no working command. So this runs the TypeScript as it is,
// and the root package.json lists what that needs.
import { register } from 'node:module';
import { register as registerTypeScript } from 'tsx/esm/api';

registerTypeScript({ tsconfig: false });
register('./workspace-hooks.js', import.meta.url);
await import('./src/main.ts');
