import type { Language } from './language.ts';

const PLACE = '(?:places?|positions?|endroits?|emplacements?)';
const IN = '(?:(?:à la|à une|dans la|en|aux?) )?';
const SET = '(?:placé|positionné)e?s?';
const PLACED = `(?:${IN}bon(?:ne)?s? ${PLACE}|(?:à sa|à leurs?|en) ${PLACE}|(?:bien|correctement) ${SET})`;
const RIGHT = '(?:correcte?s?|bon(?:ne)?s?|justes?|présente?s?|exacte?s?|dans le code)';

export const fr: Language = {
  numbers: 'zéro,une?,deux,trois,quatre,cinq,six,sept',
  colors: 'rouges?,rose,orange,marron|brun,gris,violet,bleue?,cyan,jaune,verte?,blanc(?:he)?s?,noire?s?',
  placed: PLACED,
  misplaced: `(?:pas|non) ${PLACED}|${IN}mauvaise?s? ${PLACE}|mal ${SET}|ailleurs`,
  bull: 'taureaux?',
  cow: 'vaches?',
  present: RIGHT,
  absent: `pas ${RIGHT}|faux|fausses?|incorrecte?s?|absente?s?`,
  total: 'au total|en tout|total',
  among: '(?:dont|les|tous les) #',
  none: 'aucune?|rien',
  another: 'une? autre',
  both: 'tous deux',
  all: 'tou(?:s|t|tes)',
  rest: 'l autre|les autres',
  verb: 'est|sont|il y a',
  noun: '(?:chiffre|nombre|numéro|lettre)s?',
  color: 'couleurs?',
  but: 'mais',
  filler: 'et|ne?|seul|seulement|aussi|ils?|les?|la|l|des?|pions?',
  guessName: 'essais?|propositions?|code|nombre|combinaison|tentative',
  feedbackName: 'résultat|réponse|indices?',
  rowName: 'tour|coup|ligne|premier|première|(?:deux|trois|quatr|cinqu|six)ième|dernier|er|ème|avec|dans|le',
  noRepeats:
    'sans (?:répétition|doublon)s?|pas de (?:répétition|doublon)s?|tous les chiffres sont (?:différents|distincts)',
  keyWords: 'signifien?t?|veut dire|indiquen?t?|(?:premier|second) nombre',
  reversed: 'inversée?s?|inverse',
  everyday:
    'les|des|est|cette|une|pour|dans|sur|coffre|vous|quel(?:le)?|trouve[zr]?|cadenas|énigme|chiffres?|indices?|bonne|jeu',
};
