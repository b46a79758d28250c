import type { Language } from './language.ts';

const PLACE = '(?:place(?:ment)?|position|pos|spot|slot|location|order|hole|space)s?';
const SET = '(?:placed|positioned|located)';
const IN = '(?:(?:in|at|on) )?(?:(?:the|its|their|an?) )?';
const WELL = '(?:well|correct(?:ly)?|right(?:ly)?|properly|perfectly)';
const BADLY = '(?:wrong(?:ly)?|incorrect(?:ly)?|improperly|badly|ill|mis)';
const PLACED = `(?:${IN}(?:right|correct|proper|same|own|exact|good) ${PLACE}|in (?:its |their )?${PLACE}|${WELL} ${SET}|${SET} (?:well|correctly|right|properly))`;
const CODE = '(?:secret )?(?:code|secret|answer|combination|solution|number|password)';
const PRESENT = `(?:correct|right|good|valid|present|found|used|included|(?:appears? |belongs? |occurs? )?(?:in|part of) (?:the|my) ${CODE})`;
const SYMBOL = '(?:digit|number|colou?r|letter|peg|symbol)s?';
const REPEATS = '(?:repeats?|repeated|repeating|repetitions?|duplicates?|duplicated|doubles)';
const DIFFERENT = '(?:different|distinct|unique|non ?repeating)';

export const en: Language = {
  numbers: 'zero,one,two,three,four,five,six,seven,eight,nine',
  colors:
    'reds?,pink|magenta,orange,brown,silver|gr[ae]y,purple|violet,blue,cyan|turquoise,yellow,green,whites?,blacks?',
  placed: `${PLACED}|(?:its |the )?${PLACE} (?:is |are )?(?:right|correct)`,
  misplaced: [
    `not ${PLACED}|${IN}(?:wrong|incorrect|different|another|bad) ${PLACE}|out of ${PLACE}`,
    `${BADLY} ?${SET}|${SET} ${BADLY}|${PLACE} (?:is |are )?(?:wrong|incorrect)|displaced|elsewhere|somewhere else`,
  ].join('|'),
  exact: 'exacts?|perfect|full|placed|spot on',
  near: 'near(?: miss(?:es)?)?|close|stray|partials?|partially (?:correct|right)|inexact|almost|half|colou?r (?:only|match(?:es)?)',
  bull: '(?:bull|fermi|strike|hit|dead)s?',
  cow: '(?:cow|pico|ball|blow|injured|wounded)s?',
  hole: 'bagels?|miss(?:es)?|outs?|empty|blanks?',
  present: PRESENT,
  absent: `not ${PRESENT}|wrong|incorrect|absent`,
  total: 'in (?:all|total|common)|total|altogether|overall',
  count: '(?:the )?(?:other|another) #',
  among: 'all #|# of (?:them|these|those|which)|of (?:these|those|which) (?:only )?#',
  more: '# (?:others?|more)',
  none: 'no one|not one(?: of them)?|not a single|no|none|nothing|nil',
  one: 'a single|single|an?',
  another: 'another',
  both: 'both',
  neither: 'neither',
  all: 'all|every(?:thing)?|each',
  rest: '(?:the )?(?:others?|rest|remaining)',
  verb: 'is|are|was|were|sits?',
  noun: '(?:digit|number|num|letter|symbol|value)s?',
  color: 'colou?rs?',
  but: 'but|yet|though|although|however|with',
  filler:
    'of (?:the|these) #|and|only|just|exactly|also|the|of|its?|they|them|these|those|which|that|there|at all|here|key|' +
    'pegs?|pins?|pieces?|match(?:es)?|has|have|contains|you|got',
  guessName:
    'guess(?:e[sd])?|try|trie[sd]|attempts?|codes?|numbers?|digits|combination|combo|input|entry|sequence|colou?rs|pegs',
  feedbackName:
    '(?:(?:and|which|the|i|you) )*(?:(?:results?|feedback|answer|response|reply|score|hints?|clues?|outcome|output)(?: is| was)?|' +
    'key pegs|pins|marks|description|gives?|gave|gets?|got|score[sd]|yields|returns|means)',
  rowName:
    'row|turn|round|line|move|step|trial|no|nr|note|slot|peg|digit|format|order|given|shown|enter(?:ed)?|played|said|says|' +
    'first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|st|nd|rd|th|next|last|final(?:ly)?|' +
    'then|and|the|my|we|in|for|with|of|as|is|are|was',
  noRepeats: [
    `(?:the )?(?:${SYMBOL} )?${REPEATS}(?: ${SYMBOL})?(?: is| are)? (?:not allowed|forbidden)`,
    `(?:(?:it|the ${CODE}) has |there are )?(?:no|without)(?: any)? ${REPEATS}(?: (?:of )?${SYMBOL})?(?: (?:is |are )?allowed)?`,
    `no ${SYMBOL} (?:(?:is|are|can be|may be) )?(?:${REPEATS}|(?:used|appears?) (?:twice|more than once))(?: in the ${CODE})?`,
    `(?:the |its )?${SYMBOL} (?:(?:do|does|ca|can|may|must|are) ?not|never) (?:be )?${REPEATS}`,
    `(?:(?:all|each|every) (?:of )?(?:the |its )?|the |its )?${SYMBOL} (?:(?:is|are|must be) )?(?:all )?${DIFFERENT}`,
    `all ${DIFFERENT}(?: ${SYMBOL})?|(?:(?:it|the ${CODE}) has )?${DIFFERENT} ${SYMBOL}|each ${SYMBOL} (?:is used|appears) (?:only |at most )?once`,
  ].join('|'),
  keyWords:
    'means?|stands? for|dots?|circles?|hollow|filled|(?:comes?|listed|written|given) first|(?:first|second) (?:number|count|column)',
  reversed: 'swap(?:ped)?|reversed?|inverted|opposite|other way',
  everyday:
    'the|you|your|can|this|that|what|which|and|with|from|there|they|it|its|not|only|here|thanks|good|have|will|would|' +
    'how|who|when|if|all|any|each|every|some|more|than|never|same|about|out|first|last|one|two|three|please|posted|sent|' +
    'think|know|try|find|crack|used?|must|numbers?|' +
    'lock|padlock|safe|riddle|game|digits|guess(?:es)?|clues?|colou?rs|answer|solve|minutes|repeats|friends?',
};
