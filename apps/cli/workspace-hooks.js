export function resolve(specifier, context, nextResolve) {
  const resolved = nextResolve(specifier, { ...context, parentURL: parentFor(specifier) ?? context.parentURL });
  // Hooks are asynchronous where Node lacks `registerHooks`.
  return resolved instanceof Promise ? resolved.then(withFormat) : withFormat(resolved);
}

function parentFor(specifier) {
  // Asked from TypeScript for bot.js, tsx would take a bot.ts beside it.
  if (specifier.startsWith('file:')) return import.meta.url;
  // A package may import itself, so from inside it `@codebreaker/*` is found without pnpm's links.
  const name = /^@codebreaker\/(\w+)/.exec(specifier)?.[1];
  return name && new URL(`../../packages/${name}/package.json`, import.meta.url).href;
}

/** tsx takes a file with no `"type": "module"` above it for CommonJS, and then cannot load a bot that says `export`. */
function withFormat(resolved) {
  if (resolved.format !== 'commonjs') return resolved;
  if (resolved.url.endsWith('.ts')) return { ...resolved, format: 'module' };
  // With no format, Node goes by the file's syntax, as it does for the built command.
  return resolved.url.endsWith('.js') ? { ...resolved, format: undefined } : resolved;
}
