export type { Catalog } from '../keys.d.ts';
export { faceOf, inWords, partsOf, textOf, type InWords, type Part, type Vocabulary } from './format.ts';
export { formatNumber } from './intl.ts';
export { currentLanguage, findLanguage, keepInOrder, LANGUAGES, setLanguage, type Language } from './languages.ts';
export { isSentence, list, say, sentences } from './sentence.ts';
export type { Key, KeyPegs, List, Maybe, Message, Pegs, Sentence, Value, ValuesFor } from './sentence.ts';
export { WordedError } from './worded-error.ts';
