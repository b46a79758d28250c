import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const registerLoader = `import { register } from 'node:module';
register(${JSON.stringify(new URL('vitest.loader.js', import.meta.url))});`;

// From the root this runs every package's tests, and from a package's folder only its own.
export default defineConfig({
  test: {
    include: ['test/**/*.test.ts', '{apps,packages}/*/test/**/*.test.ts'],
    setupFiles: [fileURLToPath(new URL('vitest.setup.js', import.meta.url))],
    // No test is about speed, so this only has to catch one that hangs.
    testTimeout: 300_000,
    hookTimeout: 300_000,

    maxWorkers: availableParallelism(),
    // Files share a worker, and so the code that it has loaded and optimized. What a test stubs is undone after it.
    isolate: false,
    unstubEnvs: true,
    unstubGlobals: true,
    // Node loads the modules itself. That is quicker than Vite's runner, but leaves no `vi.mock`.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--import', `data:text/javascript,${encodeURIComponent(registerLoader)}`],
  },
});
