// Where a thread starts when the command runs from source. The build puts a bundle of the same name beside the command.
import '../../read-typescript.js';

await import('./serve.ts');
