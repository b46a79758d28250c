import type { Language } from './language.ts';

const PLACE = '(?:lugar(?:es)?|posición(?:es)?|sitios?|puestos?|ubicación|orden)';
const IN = '(?:en )?(?:(?:el|la|los|las|una?|sus?) )?';
const SET = '(?:colocad|ubicad|posicionad|situad|puest)[oa]s?';
const PLACED = `(?:${IN}${PLACE} (?:es )?(?:correct|adecuad|exact)[oa]s?|en sus? ${PLACE}|(?:bien|correctamente) ${SET}|${SET} correctamente)`;
const RIGHT = '(?:(?:correct|acertad)[oa]s?|bien|buen[oa]s?|(?:está |están )?en el código)';

export const es: Language = {
  numbers: 'cero,un[oa]?,dos,tres,cuatro,cinco,seis,siete',
  colors:
    'roj[oa]s?,rosa,naranja,marrón|café,gris,morado|violeta,azul,celeste,amarill[oa],verde,blanc[oa]s?,negr[oa]s?',
  placed: PLACED,
  misplaced: `no (?:están? )?${PLACED}|${IN}${PLACE} (?:es )?(?:incorrect|equivocad|erróne)[oa]s?|(?:mal|incorrectamente) ${SET}|fuera de ${PLACE}|en otr[oa] ${PLACE}`,
  near: 'regular(?:es)?|descolocad[oa]s?',
  bull: '(?:fija|toro|fama|muerto)s?',
  cow: '(?:pica|vaca|toque|herido)s?',
  present: RIGHT,
  absent: `no (?:es |son |están? )?${RIGHT}|incorrect[oa]s?`,
  total: '(?:en )?total',
  among: '# de ell[oa]s|l[oa]s #',
  none: '(?:no hay )?(?:ningun[oa]?|nada)|no hay|sin',
  another: 'otr[oa]',
  both: 'amb[oa]s',
  all: 'tod[oa]s?',
  rest: '(?:el|la) otr[oa]|l[oa]s demás|el resto',
  verb: 'es|son|están?|hay',
  noun: '(?:número|cifra|dígito|letra)s?',
  color: 'color(?:es)?',
  but: 'pero|aunque',
  filler: 'y|e|solo|solamente|además|también|el|la|los|las|de|fichas?',
  guessName: 'intentos?|números?|código|jugada|combinación|cifras',
  feedbackName: 'resultado|respuesta|pistas?',
  rowName: 'turno|ronda|fila|(?:primer|segund|tercer|cuart|quint|sext|últim)[oa]?|con|en|el|la|las',
  noRepeats:
    'sin repetir(?: cifras| dígitos| números)?|sin (?:cifras|dígitos|números) repetid[oa]s|(?:l[oa]s \\S+ )?no se repiten',
  keyWords: 'significan?|indican?|(?:primer|segundo) número',
  reversed: 'al revés|invertid[oa]s?',
  everyday: 'el|los|las|puedes|cuál|candado|acertijo|juego|adivina|descubre|encuentra|caja|clave|suerte',
};
