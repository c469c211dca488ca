import { expect } from 'vitest';
import { example } from '../../../machines/lesson';
import { loneGame } from '../../../machines/inspector';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf } from '../harness/side-chart';

/** Each topic's steps, from its first, and where each act leads from them. */
const TOPICS = {
  welcome: {},
  watching: { turning: { TURNED: 'done' }, done: {} },
  sending: { composing: { SENT: 'done' }, done: {} },
  guarding: {
    pairing: { PAIRED: 'reading' },
    reading: { READ_GUARD: 'naming', NAMED: 'pairing' },
    naming: { NAMED: 'done' },
    done: {},
  },
  delaying: {
    pausing: { PAUSED: 'missing' },
    missing: { MISSED: 'stepping', RESUMED: 'pausing', PAIRED: 'clearing' },
    clearing: { DELAY_ENDED: 'missing', RESUMED: 'pausing' },
    stepping: { DELAY_ENDED: 'done', TURNED: 'missing' },
    done: {},
  },
  invoking: { asking: { LOADING: 'holding' }, holding: { END_LOAD: 'done' }, done: {} },
  stopping: {
    setting: { SET_BREAKPOINT: 'playing' },
    playing: { HIT_BREAKPOINT: 'done', CLEARED_BREAKPOINT: 'setting' },
    done: {},
  },
  rewinding: { leaving: { REWOUND: 'returning' }, returning: { RETURNED: 'done' }, done: {} },
  testing: {
    ready: { RUN_TEST: 'running' },
    running: { 'done test': 'reporting' },
    reporting: { BREAK: 'running' },
  },
  finished: {},
};
const NAMES = Object.keys(TOPICS);
const stepsOf = (topic) => Object.keys(TOPICS[NAMES[topic]]);
const actsAt = ({ topic, step }) => TOPICS[NAMES[topic]][stepsOf(topic)[step]] ?? {};
const pathsOf = (name, topic) =>
  stepsOf(topic).length > 0 ? stepsOf(topic).map((step) => `${name}.${step}`) : [name];

function after(was, event) {
  const turned = { NEXT: 1, BACK: -1 }[event.type];
  if (turned) {
    return { topic: was.topic + turned, step: 0, broken: null };
  }
  const step = stepsOf(was.topic).indexOf(actsAt(was)[kindOf(event)]);
  return { ...was, step, broken: event.guard ?? was.broken };
}

const check =
  (path) =>
  ({ expected, legalMoves, snapshot }) => {
    expect([path, snapshot.context.broken]).toEqual([
      pathsOf(NAMES[expected.topic], expected.topic)[expected.step],
      expected.broken,
    ]);
    const turns = [expected.topic > 0 && 'BACK', expected.topic < NAMES.length - 1 && 'NEXT'];
    expectToTake(legalMoves, [...turns, ...Object.keys(actsAt(expected))].filter(Boolean));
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
