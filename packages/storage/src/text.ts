import { say } from '@codebreaker/messages';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { damaged } from './storage-error.ts';

/** Decodes UTF-8, or UTF-16 that starts with a byte order mark. Other bytes become U+FFFD. */
export const decodeLoosely = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** The same, for text in which a lost character would be a wrong name. */
export function decodeText(where: string, bytes: Uint8Array): string {
  const text = decodeLoosely(bytes);
  // A player can type U+FFFD in a name, and what we then saved must still open.
  if (text.includes('\ufffd') && !isUtf8(bytes)) {
    throw damaged(where, say('storage.encoding'));
  }
  return text;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
