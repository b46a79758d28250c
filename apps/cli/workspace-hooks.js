/** Finds `@codebreaker/*` without pnpm's links, by asking from inside the package, where it may import itself. */
export function resolve(specifier, context, nextResolve) {
  const name = /^@codebreaker\/(\w+)/.exec(specifier)?.[1];
  const parentURL = name ? new URL(`../../packages/${name}/package.json`, import.meta.url).href : context.parentURL;
  return nextResolve(specifier, { ...context, parentURL });
}
