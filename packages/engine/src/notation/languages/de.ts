import type { Language } from './language.ts';

const PLACE = '(?:stellen?|platz|plätzen?|position(?:en)?|ort)';
const IN = '(?:(?:an|auf|in|am|im) )?(?:(?:de[rmn]|eine[rm]) )?';
const SET = '(?:plat?ziert|positioniert)e?';
const STANDS = 'steh(?:t|en) (?:aber |jedoch |auch )?';
const PLACED = `(?:${IN}(?:richtig|korrekt)e[rnm]? ${PLACE}|(?:an|auf) (?:ihre|seine)[rm] ${PLACE}|(?:richtig|korrekt|gut) ${SET})`;
const RIGHT = '(?:(?:richtig|korrekt)e?|stimm(?:t|en)|enthalten|vorhanden|(?:kommt|kommen) vor|im code)';

export const de: Language = {
  numbers: 'null,ein[es]?,zwei,drei,vier,fünf,sechs,sieben',
  colors: 'rote?r?,rosa,orange,braun,grau,lila|violett,blau,türkis,gelb,grün,weiße?r?,schwarze?r?',
  placed: `${PLACED}|${STANDS}richtig`,
  misplaced: `nicht ${PLACED}|${IN}(?:falsch|ander)e[rnm]? ${PLACE}|falsch ${SET}|${STANDS}(?:falsch|nicht richtig)|woanders`,
  bull: 'bullen?|stiere?|volltreffer',
  cow: 'kuh|kühe',
  present: RIGHT,
  absent: `nicht ${RIGHT}|falsche?`,
  total: 'insgesamt|gesamt',
  among: '# davon|davon (?:nur )?#|alle #',
  more: '# weitere',
  none: 'kein(?:e[rs]?|s)?|nichts',
  both: 'beide',
  all: 'alles?',
  rest: 'die anderen?|der rest',
  verb: 'ist|sind|steh(?:t|en)|befinde[tn] sich',
  noun: 'zahl(?:en)?|ziffern?|nummern?|buchstaben?',
  color: 'farben?',
  but: 'aber|jedoch|doch|allerdings',
  filler: 'und|nur|genau|auch|sie|die|der|stifte?|mal',
  guessName: 'tipps?|versuche?|zahl|code|kombination|eingabe',
  feedbackName: 'ergebnis|antwort|hinweise?|bewertung',
  rowName: 'runde|zug|zeile|(?:erst|zweit|dritt|viert|fünft|sechst|letzt)er?|bei|mit',
  noRepeats:
    '(?:keine|ohne) (?:wiederholung(?:en)?|doppelten? (?:ziffern|zahlen|farben))|alle (?:ziffern|zahlen) sind verschieden',
  keyWords: 'heißt|bedeute[tn]|steht für|(?:erste|zweite) zahl',
  reversed: 'umgekehrt|vertauscht|andersherum',
  everyday:
    'und|ist|eine?|finde|tresor|nicht|kannst|lautet|knacke?n?|schloss|rätsel|zahlen|ziffern?|hinweise?|viel|spiel',
};
