// What is taught, and what a puzzle can be made of.

export * from '../coach/course/courses.ts';
export type * from '../coach/course/examples.ts';
export type * from '../coach/course/lesson.ts';
export type { Habit } from '../grading/habits.ts';
export { TAUGHT } from '../puzzle/path.ts';
export { requireRoom } from '../puzzle/room.ts';
