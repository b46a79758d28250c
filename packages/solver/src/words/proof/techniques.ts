import type { Rules } from '@codebreaker/engine';
import { colorNoun } from '@codebreaker/engine/rules';
import { TECHNIQUES, techniquesUpTo, type Level, type Technique } from '../../deduction/techniques/table.ts';
import { feedbackNouns, type FeedbackNouns, type WordOptions } from '../vocabulary.ts';

export interface TechniqueLesson {
  /** Also the anchor of its part of the guide. */
  readonly id: Technique;
  readonly level: Level;
  readonly title: string;
  readonly lesson: string;
}

interface Words {
  readonly title: string;
  readonly lesson: string;
  /** What a player who is told where to look should ask there. */
  readonly question: string;
}

type Nouns = FeedbackNouns & { readonly color: string; readonly subject: string };

const wordsIn = ({ correct, misplaced, either, color, subject }: Nouns): Record<Technique, Words> => ({
  'nothing-there': {
    title: 'Nothing there',
    lesson: `A row with no ${either}s has no ${color} of the code.`,
    question: `What does it mean to get no ${either}s at all?`,
  },
  'none-in-place': {
    title: 'None in place',
    lesson: `A row with no ${correct} has no peg in its right slot.`,
    question: `With no ${correct}, what can you rule out?`,
  },
  'all-there': {
    title: 'All there',
    lesson: `When every peg of a row earns a ${either}, the code is those pegs in some order.`,
    question: `Every peg earned a ${either}: what is the code made of?`,
  },
  'count-one-row': {
    title: 'Count one row',
    lesson: `A row can show how often a ${color} occurs. If it has two of a kind but only one ${either}, the code has at most one of them.`,
    question: `What do its ${either}s tell you about how often ${subject} can occur?`,
  },
  'last-choice': {
    title: 'Last choice for a slot',
    lesson: `When every other ${color} is ruled out of a slot, the last one goes there.`,
    question: `Which ${color}s are left for it?`,
  },
  'slots-left': {
    title: 'Slots left',
    lesson: `A ${color} that is in the code needs a slot, and a ${color} with no slot left is out.`,
    question: `Which slots are left for ${subject}?`,
  },
  'full-code': {
    title: 'The code adds up',
    lesson: `The pegs of all the ${color}s add up to the number of slots.`,
    question: `Which ${color}s are left to fill it, and how much room is there?`,
  },
  'only-peg-left': {
    title: 'Only one peg left',
    lesson: `When a row's other pegs cannot be in place, those that are left earned its ${correct}s.`,
    question: 'Which of its pegs can still be in place?',
  },
  'already-placed': {
    title: 'Already in place',
    lesson: `When slots that you know explain a row's ${correct}s, its other pegs are not in place.`,
    question: `Do the slots that you know explain every ${correct}?`,
  },
  'rest-are-in': {
    title: 'The rest are in',
    lesson: `Cross off a row's pegs that are out. If just enough are left to earn its ${either}s, they are in the code.`,
    question: `Leave aside what is out: which pegs are left to earn a ${either}?`,
  },
  'rest-are-out': {
    title: 'The rest are out',
    lesson: `When ${color}s that you know to be in the code explain a row's ${either}s, its other ${color}s are out.`,
    question: `How much of its feedback do the ${color}s that you have found explain?`,
  },
  'missing-pegs': {
    title: 'What the row missed',
    lesson: `For each peg of a row that earned nothing, the code has one that the row lacks. Once you know what those are, the rest of the code comes from the row.`,
    question: `How many pegs of the code does it miss, and what can they be?`,
  },
  'in-place-or-out': {
    title: 'In place or out',
    lesson: `In a row with no ${misplaced}, each peg is either in its right slot or earns nothing.`,
    question: `It has no ${misplaced}: what does that tell you about ${subject}?`,
  },
  'check-a-row': {
    title: 'Check it against a row',
    lesson: `Pretend that your guess is the code, and score an earlier row against it. The ${either}s must come out the same.`,
    question: `Would your guess have given it these ${either}s?`,
  },
  'compare-slots': {
    title: 'Compare the slots',
    lesson: `When two rows differ in only a few slots, those slots explain any change in ${correct}s.`,
    question: `In which slots do they differ, and what does that do to the ${correct}s?`,
  },
  'compare-pegs': {
    title: 'Compare the pegs',
    lesson: `When two rows have nearly the same pegs, in any order, the pegs that differ explain any change in ${either}s.`,
    question: `Ignore the order. What does one row have that the other lacks, and did that change the number of ${either}s?`,
  },
  'add-rows': {
    title: 'Add rows up',
    lesson: `Rows that share no ${color} find different pegs of the code, so their ${either}s add up. So do the ${correct}s of rows that differ in every slot.`,
    question: `Add up their ${either}s: how much of the code do they find between them?`,
  },
  'one-swap': {
    title: 'One swap away',
    lesson: `When a row has two ${misplaced}s and ${correct}s for all its other pegs, the code is that row with two pegs swapped. Try each swap against the other rows.`,
    question: 'Swap two pegs and you have the code: which swaps can it be?',
  },
  suppose: {
    title: 'Suppose',
    lesson: 'Assume one thing and follow it through. If that breaks a row, the opposite is true.',
    question: 'What goes wrong?',
  },
});

/** `color` is the board's word for a symbol, and `subject` names the one that a question is about. */
export function wordsOf(technique: Technique, color: string, options?: WordOptions, subject = `each ${color}`): Words {
  return wordsIn({ ...feedbackNouns(options), color, subject })[technique];
}

export function lessonOf(id: Technique, color: string, options?: WordOptions): TechniqueLesson {
  const { title, lesson } = wordsOf(id, color, options);
  return { id, level: TECHNIQUES[id].level, title, lesson };
}

/** Every technique that a proof may name, the easiest first. Given a board, they speak of its digits or letters. */
export function listTechniques(options?: WordOptions & { readonly rules?: Rules }): TechniqueLesson[] {
  return techniquesUpTo(5).map((id) => lessonOf(id, options?.rules ? colorNoun(options.rules) : 'color', options));
}
