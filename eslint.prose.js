// Every sentence that a player sees is in packages/messages. This finds one that has been left in the code.

const WORD = String.raw`\p{L}[\p{L}’']*`;
/** Two words, a capitalized one, or a lone word that is spaced to be glued to something. A `\0` stands for each value. */
const PROSE = new RegExp(
  `${WORD},? \\p{Ll}{2}|^\\p{Lu}\\p{Ll}+[ .!?:…]|^\\p{Lu}\\p{Ll}+$|(^|\\0) \\p{Ll}{2,}|^\\p{Ll}{2,} (\\0|$)`,
  'u',
);
const NO_LANGUAGE = [
  // The platform's names for keys and errors.
  /^(Enter|Escape|Backspace|Delete|Home|End|Error)$/,
  // IDs that look like words. They are stored, or in JSON, and a catalog has their labels.
  /^(Best|Good|Slip|Blunder|Cracked|Anonymous|Computer|Codebreaker)$/,
  /^(Blank|Red|Pink|Orange|Brown|Silver|Purple|Blue|Cyan|Yellow|Green|White|Black)$/,
  // Commands to type, selectors and classes.
  /^\0? ?(hint|play|puzzle|explain|cli|npx|cell|inset)\b[^.]*(\.html)?$|^\0 \0 --/,
  /\b(cb-|tbody|summary|textarea|px )/,
];
/** The calls, constants and fields that hold words for `--help` or for a programmer, or text that is no language. */
const UNWORDED =
  /^((Range|Type)?Error|option|argument|description|optionsGroup|addHelpText|showHelpAfterError|withBoardOptions|commandLine|RegExp|querySelector|closest|matchMedia|GROUPS|\w+_FLAG|seedFlag|\w+_STYLES|key|movesOf|onceEach)$/;
const SPOKEN_ATTRIBUTE = /\s(?:aria-label|aria-description|title|placeholder|alt|label)="([^"]*)"/g;

/** What a reader of the markup sees or hears. */
function shownIn(markup) {
  const attributes = Array.from(markup.matchAll(SPOKEN_ATTRIBUTE), ([, value]) => value);
  return [markup.replace(/<[^>]*>|&#?\w+;/g, ' '), ...attributes].join(' ');
}

/** Only the nearest call, constant or field counts. */
function isUnworded(node) {
  const { parent } = node;
  if (/^(Import|TSLiteralType)/.test(parent.type) || parent.source === node) return true;
  const holder = parent.callee?.property ?? parent.callee ?? parent.id ?? parent.key;
  if (holder?.name && !/^(flatMap|map)$/.test(holder.name)) return UNWORDED.test(holder.name);
  return parent.type !== 'Program' && isUnworded(parent);
}

export const noProse = {
  create({ report }) {
    function check(
      node,
      text,
      isProse = PROSE.test(text) && !NO_LANGUAGE.some((kind) => kind.test(text)) && !isUnworded(node),
    ) {
      if (isProse)
        report({
          node,
          message: `Move these words to a catalog: ${text
            .replace(/[\s\0]+/g, ' ')
            .trim()
            .slice(0, 60)}`,
        });
    }
    return {
      Literal: (node) => typeof node.value === 'string' && check(node, node.value),
      TemplateLiteral(node) {
        const text = node.quasis.map(({ value }) => value.raw).join('\0');
        const tag = node.parent.tag?.name ?? node.parent.tag?.property?.name;
        if (tag === 'html' || tag === 'svg') check(node, shownIn(text), /\p{L}{2}/u.test(shownIn(text)));
        else if (!tag) check(node, text);
      },
    };
  },
};
