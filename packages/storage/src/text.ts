import { damaged } from './storage-error.ts';

/** Decodes UTF-8, dropping a byte order mark. */
export function decodeText(where: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw damaged(where, 'It is not UTF-8 text. Save it again as UTF-8.');
  }
}
