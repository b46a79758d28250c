// Once this is loaded, the thread that loaded it can import the TypeScript source.
import module from 'node:module';
import { register } from 'tsx/esm/api';
import { resolve } from './workspace-hooks.js';

register({ tsconfig: false });
// Node 26 deprecates the second, and Node 20 lacks the first.
if (module.registerHooks) module.registerHooks({ resolve });
else module.register('./workspace-hooks.js', import.meta.url);
