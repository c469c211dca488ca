export { example } from './example';
export { lessonMachine } from './lesson.machine';
export type { Act, LessonEvent } from './lesson.setup';
export { BROKEN_GUARDS, runModelTest } from './model-test';
export type { BrokenGuard, TestResult } from './model-test';
