/**
 * The words of feedback in one language. Each value is the source of a regular expression in small letters, with longer
 * choices before those that they begin with. Accents never matter, and `#` stands for any number.
 */
export interface Language {
  /** From zero up, with commas between them. */
  readonly numbers: string;
  /** In the order of `COLORS`, with commas between them. Black, red and white also name pins. */
  readonly colors: string;

  /** Phrases that say where a peg is. */
  readonly placed: string;
  readonly misplaced: string;
  /** Shorter terms for the same, which in a remark mean something else. */
  readonly exact?: string;
  readonly near?: string;
  /** A folk game's names for a pin, and for a hole with none. */
  readonly bull: string;
  readonly cow: string;
  readonly hole?: string;
  /** In the code, with nothing said about where. */
  readonly present: string;
  readonly absent: string;
  /** The same as `present`, and plainly counting those in place too. */
  readonly total: string;

  /** Other ways to count. `among` speaks of pegs already mentioned, and `more` of others. */
  readonly count?: string;
  readonly among?: string;
  readonly more?: string;
  readonly none: string;
  readonly one?: string;
  readonly another?: string;
  readonly both: string;
  readonly neither?: string;
  readonly all: string;
  readonly rest: string;

  /** Words that count nothing, but may show how the counts are meant. */
  readonly verb: string;
  readonly noun: string;
  readonly color: string;
  readonly but: string;
  readonly filler: string;

  /** What a guess, its feedback and a row are called, in a table's header or beside a guess. */
  readonly guessName: string;
  readonly feedbackName: string;
  readonly rowName: string;
  /** A whole clause that forbids repeats. */
  readonly noRepeats: string;
  /** Words by which a remark may explain a mark or a count without writing it. */
  readonly keyWords: string;
  /** What a key says when it turns the usual meanings around. */
  readonly reversed: string;
  /** Everyday words that its neighbors lack, by which a remark is known to be in this language. */
  readonly everyday: string;
}
