// tsconfig.json uses this in place of the library's own types, which would declare Node's globals in browser code.
export function legacyHookDecode(input: Uint8Array): string;
