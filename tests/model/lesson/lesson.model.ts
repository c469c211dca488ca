import { expect } from 'vitest';
import { example } from '../../../machines/lesson';
import { loneGame } from '../../../machines/inspector';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf } from '../harness/side-chart';

/** Each topic's steps in order: its name, the act that leads on, and any that leads a step back. */
const TOPICS = {
  welcome: [],
  watching: [['turning', 'TURNED'], ['done']],
  sending: [['composing', 'SENT'], ['done']],
  guarding: [
    ['pairing', 'PAIRED'],
    ['reading', 'READ_GUARD', 'NAMED'],
    ['naming', 'NAMED'],
    ['done'],
  ],
  delaying: [
    ['pausing', 'PAUSED'],
    ['missing', 'MISSED', 'RESUMED'],
    ['stepping', 'DELAY_ENDED', 'TURNED'],
    ['done'],
  ],
  invoking: [['asking', 'LOADING'], ['holding', 'END_LOAD'], ['done']],
  stopping: [['setting', 'SET_BREAKPOINT'], ['playing', 'HIT_BREAKPOINT'], ['done']],
  rewinding: [['leaving', 'REWOUND'], ['returning', 'RETURNED'], ['done']],
  testing: [
    ['ready', 'RUN_TEST'],
    ['running', 'done test'],
    ['reporting', undefined, 'BREAK'],
  ],
  finished: [],
};
const NAMES = Object.keys(TOPICS);
const stepAt = ({ topic, step }) => TOPICS[NAMES[topic]][step] ?? [];
const pathsOf = (topic) =>
  TOPICS[topic].length > 0 ? TOPICS[topic].map(([step]) => `${topic}.${step}`) : [topic];

function after(was, event) {
  const turned = { NEXT: 1, BACK: -1 }[event.type];
  if (turned) {
    return { topic: was.topic + turned, step: 0, broken: null };
  }
  const step = was.step + (kindOf(event) === stepAt(was)[1] ? 1 : -1);
  return { ...was, step, broken: event.guard ?? was.broken };
}

const check =
  (path) =>
  ({ expected, legalMoves, snapshot }) => {
    expect([path, snapshot.context.broken]).toEqual([
      pathsOf(NAMES[expected.topic])[expected.step],
      expected.broken,
    ]);
    const turns = [expected.topic > 0 && 'BACK', expected.topic < NAMES.length - 1 && 'NEXT'];
    expectToTake(legalMoves, [...turns, ...stepAt(expected).slice(1)].filter(Boolean));
  };

export default defineModel({
  name: 'lesson',
  game: loneGame(example.others[0]),
  searches: [{ name: 'its start', setup: null }],
  account: {
    open: () => ({ topic: 0, step: 0, broken: null }),
    update: ({ expected, step }) => after(expected, step),
  },
  states: Object.fromEntries(NAMES.flatMap(pathsOf).map((path) => [`lesson.${path}`, check(path)])),
});
