/** A cache, and its one entry, in which a page tells the service worker whose words to keep. It can read no other storage. */
export const LANGUAGE_NOTE = 'language';
