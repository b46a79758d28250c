import type { Language } from './language.ts';

// Traditional characters stand beside the simplified ones.

const RIGHT = '(?:正[确確]|[对對])';
const WRONG = `(?:不${RIGHT}|[错錯][误誤]?)`;
const PLACE = '位置(?:也|都|均|全|是|却|卻)*';

export const zh: Language = {
  numbers: '零,一,[两兩二],三,四,五,六,七',
  colors: '[红紅]色?,粉色?,橙色?,棕色?,灰色?,紫色?,[蓝藍]色?,青色?,[黄黃]色?,[绿綠]色?,白色?,黑色?',
  placed: `${PLACE}${RIGHT}|在${RIGHT}的?位置上?`,
  misplaced: `${PLACE}${WRONG}|在${WRONG}的?位置上?|不在${RIGHT}的?位置上?|[错錯]位`,
  bull: '公牛',
  cow: '[母奶]牛',
  present: `猜?${RIGHT}`,
  absent: WRONG,
  total: '[总總]共|[总總][数數]',
  among: '其中只?有?#',
  more: '另外?有?#',
  none: '[没沒]有(?:一[个個]|任何)?|[无無]一?',
  both: '[两兩]者',
  all: '(?:全部|所有|全)都?|都',
  rest: '其[余餘他]',
  verb: '是|有',
  noun: '[数數]字?|[号號][码碼]|字母',
  color: '[颜顏]色',
  but: '但是?|可是|不[过過]|却|卻',
  filler: '[个個]|而且?|[并並]?且|也|的|了|只|和',
  guessName: '猜[测測]?|[数數]字|[号號密][码碼]|[尝嘗][试試]',
  feedbackName: '[结結]果|提示|反[馈饋]|[线線]索',
  rowName: '第|次[数數]?|[轮輪组組行]|回合',
  noRepeats: '(?:[数數]字)?(?:不能?|[没沒]有|[无無])重[复複](?:的?[数數]字)?',
  keyWords: '表示|代表',
  reversed: '相反|反[过過][来來]',
  everyday: '你|密[码碼]|[这這]|[请請]|[吗嗎]|游戏|遊戲|猜[数數]字|之和|[锁鎖]',
};
