import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const OPTIONS = ['-O3', '--noAssert', '--enable', 'simd', '--runtime', 'stub'];

export const BINARY_MODULE = new URL('../src/kernel/binary.ts', import.meta.url);

/** Compiles the kernel, and returns the text of the module that embeds it. */
export async function compileKernel() {
  const baseDir = fileURLToPath(new URL('.', import.meta.url));
  let binary;
  const { error, stderr } = await asc.main(['index.ts', '--baseDir', baseDir, '--outFile', 'kernel.wasm', ...OPTIONS], {
    writeFile: (_name, contents) => void (binary = contents),
  });
  if (error) throw new Error(`The kernel does not compile:\n${stderr}`);
  return `// Generated from ../../kernel by \`pnpm kernel\`. Do not edit.

/** The WebAssembly module, in base 64. */
export const BINARY: string =
  '${Buffer.from(binary).toString('base64')}';
`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await writeFile(BINARY_MODULE, await compileKernel());
