import type { LessonText } from '../../course/lesson.ts';

export const openWithAPair: LessonText = () => ({
  id: 'open-with-a-pair',
  title: 'Open with a pair',
  worth: 4.61,
  habits: ['no-doubles'],
  rule: 'Open with a pair and two singles: one color twice, and two other colors once each.',
  points: [
    'The singles ask about more colors. The pair is there because most codes repeat a color.',
    'It does not matter which colors you take, or where you put them.',
  ],
  examples: [
    { title: 'Beside one color', rows: '', guess: 'GGBR', rival: 'GGGG' },
    { title: 'Beside four colors', rows: '', guess: 'GGBR', rival: 'GBRY' },
  ],
  drills: [
    { rows: [0, 0], pair: 'R', task: 'Make an opening with red as its pair.' },
    { rows: [0, 0], task: 'A new game begins. Make your opening.' },
  ],
});
