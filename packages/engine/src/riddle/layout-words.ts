// The words and signs that lay a row out, and say nothing of the code.

const ORDINAL =
  '(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|next|last|final|\\d+(?:st|nd|rd|th))';
const PERSON = "(?:i|you|we|he|she|my|your|the|computer|player|\\w+['’]s)";

/** What a row is called, with or without its number. */
export const ROW_NAME = '(?:clue|hint|row|guess|try|attempt|turn|round|line|move|step|trial|no|nr)';
export const GUESS_NAME =
  '(?:guess(?:es)?|try|tries|attempts?|codes?|numbers?|digits|combination|combo|input|entry|sequence|colou?rs|pegs)';
export const FEEDBACK_NAME =
  '(?:results?|feedback|answer|response|reply|score|hints?|clues?|outcome|output|key pegs|pins|marks|description)';

export const DATE = /^\d{4}-\d\d-\d\d\b/;

/** What may stand before a guess or its feedback, in any order. */
export const LEADS = {
  time: /^[[(]?(?:\d{1,4}[/.-]\d\d?[/.-]\d{2,4},? +)?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?(?:[\])]|(?= ))/i,
  date: DATE,
  // A colored ball is a peg or a pin, and an underscore is a blank.
  bullet: /^(?:(?![_🔴🩷🟠🟤🩶🟣🔵🩵🟡🟢⚪⚫])[^\p{L}\d<:])+(?=$|[\p{L}\d<_🔴🩷🟠🟤🩶🟣🔵🩵🟡🟢⚪⚫])/u,
  numbering: /^(?:\d{3}(?=[.)])|\d\d?|[a-z]|[ivx]{2,4}|q\d+)\s?[.):>\]](?!\d\b[.:])|^[a-z]\s?[-|\t](?=\s?\d)/i,
  label: new RegExp(
    `^(?:(?:row|turn|round|clue|hint|line) \\d\\d?(?= )|(?:${ORDINAL} |${PERSON} |enter (?:your |a )?){0,2}(?:${ROW_NAME}|${GUESS_NAME}|${FEEDBACK_NAME})(?: (?:is|was))?` +
      `(?:[\\s.]*(?:#|no\\.?)\\s*(?:\\d\\d?\\b|\\d{3}(?=:))|\\s*(?:\\d{1,2}(?: ?(?:/|of) ?\\d+)?|[a-z]|one|two|three|four|five|six)(?=\\s?[:.)]|\\s-\\s|$))?` +
      `|${ORDINAL}|(?:then )?(?:${PERSON} )?(?:guess(?:ed|es)|tried|tries|played|entered|said|says|got)|in|for|with)(?![\\p{L}])`,
    'iu',
  ),
  speaker: new RegExp(
    `^(?:<([^<>]{1,24})>|(\\p{L}[\\p{L}\\d_]{0,19}(?: (?!${FEEDBACK_NAME})[\\p{L}\\d]{1,12})?)\\s?:(?=\\s))`,
    'iu',
  ),
  /** A row's number with no sign to say so. */
  number: /^\d\d?(?=[\s,;|-])/,
} as const;

/** The players that a label may name. */
export const OWNERS = [/\b(?:i|my|we)\b/i, /\byour?\b/i, /\b(?:he|she|computer)\b/i];

/** What may stand between a guess and its feedback. */
export const BEFORE_FEEDBACK = new RegExp(
  `^(?:- +)?(?:(?:and |which |the |i |you )*(?:${FEEDBACK_NAME}(?: (?:is|was))?|gives?|gave|gets?|got|score[sd]|yields|returns|means)` +
    `(?![a-z])(?:[\\s:=>"(]|- )*)+`,
  'i',
);

/** A line that is only drawn: a rule, or the edge of a table. */
export const RULER = /^(?=$|.*(?:[=_~#─-╿]|---))[\s|+:=_~*#─-╿-]*$/;
