// The words by which a line that is no row is judged. They are matched in small letters.

const anyOf = (...sources: string[]) => new RegExp(`(?<![\\p{L}\\d])(?:${sources.join('|')})(?![\\p{L}\\d])`, 'gu');

const COUNT = '(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten)';
const SYMBOL = '(?:digit|number|numeral|colou?r|letter|peg|symbol)';
const CODE = '(?:code|combination|combo|password|passcode|pin|secret|answer|solution|number|key)';
const REPEATS = '(?:repeats?|repeated|repeating|repetitions?|duplicates?|duplicated|doubles)';
const DIFFERENT = '(?:different|distinct|unique|non-?repeating)';
const PUZZLE_ID = 'puz(?!zl)[a-z\\d]{5,}';
const ALLOWED = '(?: (?:is|are))? (?:allowed|permitted|possible|ok(?:ay)?)';

export const GAME_NAME = anyOf(
  'bulls? ?(?:and|&|n) ?cows?|hit (?:and|&) blow|dead (?:and|&) (?:injured|wounded)|1a2b|xaxb',
  '(?:pico[ ,/-]+fermi|fermi[ ,/-]+pico)[ ,/-]+(?:and )?bagels?|^bagels(?=$|,| game| puzzle)|(?:of|playing|play) bagels',
);
/** It may be a game's name, or the order of its counts. */
export const COWS_FIRST = anyOf('cows? ?(?:and|&) ?bulls?');
export const NEW_GAME = anyOf(
  `(?:game|puzzle|riddle|level|lock|player) ?#?(?:${COUNT}|[ab])|(?:new|next|another|second) (?:game|puzzle|riddle|code)`,
);

/** What a line can say of the board. */
export const NO_REPEATS = anyOf(
  `(?:the )?(?:${SYMBOL}s? |${CODE} )?${REPEATS}(?: ${SYMBOL}s)?(?: (?:is|are))? (?:not allowed|forbidden)`,
  `(?:(?:it |the ${CODE} )has |there are )?(?:no|without)(?: any)? ${REPEATS}(?: (?:of )?${SYMBOL}s?)?(?:${ALLOWED})?`,
  `no ${SYMBOL}s? (?:(?:is|are|can be|may be) )?(?:${REPEATS}|(?:used|appears?) (?:twice|more than once))`,
  `(?:the |its )?${SYMBOL}s (?:do|does|can|may|must) ?(?:not|never) (?:be )?${REPEATS}|${SYMBOL}s (?:are not|never) ${REPEATS}`,
  `(?:all |each |every )?(?:of )?(?:the |its )?${SYMBOL}s? (?:(?:is|are|must be) )?(?:all )?${DIFFERENT}`,
  `all ${DIFFERENT}(?: ${SYMBOL}s)?|(?<!\\w ?${COUNT} )${DIFFERENT} ${SYMBOL}s`,
  `each ${SYMBOL} (?:is used|appears) (?:only |at most )?once`,
);
export const MAY_REPEAT = anyOf(
  `(?:the )?${SYMBOL}s (?:can|may) (?:be )?${REPEATS}|${REPEATS}(?: ${SYMBOL}s)?${ALLOWED}`,
);
export const RANGE = anyOf(
  `(?:(?:all |each |the |its |only ){0,3}${SYMBOL}s?:? (?:(?:is|are|go|run|range|used) ){0,2}|using |uses )?\\(?(?:from |between )?([\\da-z]) ?(?:-|\\.\\.|to|through|(?<=between . )and) ?([\\da-z])\\)?(?: only)?`,
);
export const SYMBOL_LIST =
  /^(?:the )?(?:available |possible )?(?:colou?r|digit|letter|symbol)s(?: used| available)?(?::| are:?) (.+?)\.?$/;
/** What shows a line to be no row, though a word or a list in it could be a guess: HAS is one on a board of letters. */
export const NO_ROW = anyOf(
  `^(?:the )?(?:available|possible) ${SYMBOL}s`,
  `^the ${CODE} has ${COUNT} ${SYMBOL}s(?=\\.|$)`,
  PUZZLE_ID,
);
export const LENGTH = anyOf(
  `(?:(?:it|the (?:secret )?${CODE}) (?:is|has|consists of) (?:an? )?)?(${COUNT})[ -]?(${DIFFERENT} )?(?:digit|peg|letter|slot|hole)s?(?: long| one| ${CODE})?`,
);
/** How many there are to choose from, or for colors perhaps how many a code has. */
export const CHOICES = anyOf(`(${COUNT})[ -]?(?:possible )?(?:colou?r|number)s?`);

/** What comes before a code that is given as the answer. */
export const ANSWER = new RegExp(
  `(?:(?:the |my )?(?:correct |right |secret )?${CODE}(?: is| was| ?[:=>-])|ans[:.]?|spoiler:?)[\\s:>!|("]*$`,
);

/** What titles and sign-offs say with numbers, or with words of feedback, that has no bearing on the code. */
export const CHATTER = anyOf(
  '^\\W*(?:legend|key|feedback|scoring)\\W*$|(?:a|one|only one) (?:unique |possible )?(?:solution|answer)|you must',
  'https?://\\S+|www\\.\\S+|[@#]\\p{L}\\w*|(?<!try |guess )#\\d+|[ur]/\\w+|\\d{1,4}[/.-]\\d\\d?[/.-]\\d{2,4}|\\d\\d?:\\d\\d(?::\\d\\d)?(?: ?[ap]m)?',
  '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \\d\\d?(?:,? \\d{4})?|(?:\\(c\\)|©|copyright) ?\\d{4}',
  `\\d+(?:\\.\\d+)? ?(?:%|percent)|${COUNT} (?:in|out of) \\d+|iq (?:of |over |above )?\\d+|\\d+\\+? iq`,
  `${COUNT} (?:more )?(?:clue|hint|guess|trie|try|attempt|turn|move|round|row|chance|minute|min|second|sec|hour|day|like|comment|share|view|vote|replie)(?:e?s)?`,
  `(?:puzzle|riddle|level|day|part|game|round|question|problem|challenge|teaser|stage|room|page|player|mastermind|(?:guesses|attempts|tries) (?:left|remaining):?)(?: no\\.?)? ?#?${COUNT}`,
  `(?:gets?|got|guess(?:ed)?) (?:it|this|this one|that) (?:right|wrong)|(?:right|correct) (?:\\w+ )?${CODE}(?!s)`,
  `(?:the )?${CODE} (?:is |will be )?(?:in the comments?|below|posted|revealed|tomorrow)`,
  '(?:this|that|no|another|a \\w+|the next|good|nice|tough|hard|easy|close) one|(?:the )?first (?:to|person|time)|last (?:night|week)|not even|even (?:you|i|my)',
  `(?:it|this) (?:is|was) (?:not |very |really |so |too |quite |pretty )*(?:hard|easy|tough|tricky|simple|fun|difficult|impossible|possible|locked|driving me \\w+)(?: enough)?|(?:harder|easier) than`,
  `(?:find|guess|crack|work out|figure out|enter|what are) (?:the|my) (?:secret )?${SYMBOL}s?`,
  // Codebreaker's own riddles have these: how repeats are counted, and the puzzle's ID.
  `when a clue repeats a ${SYMBOL}, it is right only as often as the code has it`,
  PUZZLE_ID,
);

/** Words that say what feedback means. */
export const OF_FEEDBACK = anyOf(
  'correct(?:ly)?|incorrect|wrong(?:ly)?|right|misplaced|placed|places?|positions?|spots?|slots?|exact|elsewhere|none|nothing',
  'bulls?|cows?|blacks?|whites?|picos?|fermis?|bagels?|strikes?|swap\\w*|switched|other way|perfect|match(?:es)?|reversed?|opposite|columns?|totals?|counts?',
  '(?<!that )means?|stands for|denotes?|indicates?|legend|marks?|pins|plus|minus|stars?',
);

/** Words that narrow the code down, or that put the rows in doubt. */
export const OF_THE_CODE = anyOf(
  'digits?|numbers|colou?rs?|letters?|zero(?:e?s)?|one|two|three|four|five|six|seven|eight|nine|ten|\\w+teen|twenty|hundreds?|thousands?',
  'sums?|adds?|added|product|multipl\\w+|divisible|divides?|odd|even|prime|square|cube|palindrom\\w+|symmetric\\w*|twice|half|double',
  '(?:greater|larger|bigger|higher|smaller|lower|less|more|fewer) than|higher|lower|(?:larg|bigg|high|small|low|great)est|too (?:high|low|big|small)',
  'must|never|always|(?:is|are|was|were) (?:not |only )?(?:used|allowed|missing|present)|appears?|occurs?|in common|values?',
  'sorted|(?<!random |any )order|pairs?|subtract\\w*|hex\\w*|binary|non-?zero|forget|(?:first|second|third|fourth|fifth|last) (?:clue|hint|row|guess)',
  '(?:a|de)scending|(?:in|de)creasing|consecutive|adjacent|next to|backwards?|leading|leftmost|rightmost|middle|vowels?',
  '(?:starts?|starting|begins?|beginning|ends?|ending) (?:with|in|on)|contains?|includes?|same|equal\\w*|repe[at]\\w+|duplicat\\w+|unique|distinct',
  'lies?|lying|liar|false|fake|untrue|mistaken?|typo|oops|sorry|correction|meant|ignore|disregard|scratch|undo|actually|except|examples?|e\\.g|birth\\w*|year|blanks?',
  `(?:the|my|our|this) (?:secret )?${CODE} (?:is|was|has|must|can|cannot|does|uses|spells|reads)(?= +\\w)|(?<!what |who |where |how )(?:it|they) (?:is|are|was|has|must|cannot|does|spells|reads|rhymes)(?= +\\w)`,
);

/** Common words of other languages that are not also English. */
export const FOREIGN = anyOf(
  'les?|la|est|sont|un|une|deux|aucun|rien|chiffres?|bien|mal|mais|essai|bons?|taureaux?|vaches?',
  'el|los|es|una?|uno|dos|pero|nada|correctos?|lugar|fijas?|picas|toros?|vacas?|muertos?|heridos?|intento|suma|cifras?',
  'der|das|ist|sind|und|eine?|zwei|keine?|nichts?|aber|richtig\\w*|falsch\\w*|zahl(?:en)?|ziffern?|schwarz|weiss|versuch|bullen',
  'uma?|dois|certos?|errados?|nenhum|giust[oaie]|sbagliat[oaie]|nessun[oa]?|corrett[oaie]|posto|een|twee|goed|juiste?|niets|angka|benar|salah',
);

/** Words of which an English title or sentence has at least one. */
export const EVERYDAY = anyOf(
  'the|a|an|this|that|these|my|your|our|you|i|we|it|is|are|was|be|to|of|for|and|or|in|on|at|with|from|by|if|not|all|any\\w*',
  'can|will|do|have|has|got|get|here|there|what|who|how|so|me|us|up|out|now|very|really|too|again|still|every\\w*|just|let',
  'please|help|good|nice|luck|thanks?|ok|lol|hmm+|well|new|fun|time|stuck|comment|share|answer|clues?|hints?|welcome',
  'puzzles?|riddles?|games?|locks?|padlock|mastermind|codebreaker|challenge|teaser|log|crack|solve|open|daily|safe',
);

/** Signs that may be pins, or compare one thing with another. */
export const MARKS = /[■-◿⚪⚫⬛⬜🔴🔵🟠-🟫]|\w ?[=<≠≤≥] ?\w|\w > \w|^[\s+*]*\+[\s+*-]*$/u;

/** Words that turn what looks like a fact about the whole board into one about a part of the code, or deny it. */
export const NARROWING = anyOf(
  'first|second|third|fourth|fifth|last|middle|other|some|not|no|never|but|or|unless|if|least|most|maybe|whether|in (?:my|the|a) guess(?:es)?|^(?:are|is|do|does)',
);

/** Words and signs that define a term. */
export const DEFINING = /=|\b(?:means?|key|legend|bulls?|cows?|stands for)\b/;

export const HEADER_START =
  /^(?:my |your )?(?:guess|try|attempt)[ ,(]+(?!(?:the|this|my|it|to|what|again|and|your)\b)\S+ \S/i;
