import { outputOf } from '../kit';
import { lessonSetup } from './lesson.setup';

const done = { description: 'The lesson says what has just happened.' };

export const lessonMachine = lessonSetup.createMachine({
  id: 'lesson',
  description: 'The guided lesson. Each topic waits for the learner to act, and may be skipped.',
  context: { broken: null, result: null },
  initial: 'welcome',
  states: {
    welcome: { description: 'What is on the screen.', entry: 'setStage', on: { NEXT: 'watching' } },
    watching: {
      description: 'States.',
      entry: 'setStage',
      on: { BACK: 'welcome', NEXT: 'sending' },
      initial: 'turning',
      states: { turning: { description: 'Turn a tile.', on: { TURNED: 'done' } }, done },
    },
    sending: {
      description: 'Events.',
      entry: 'setStage',
      on: { BACK: 'watching', NEXT: 'guarding' },
      initial: 'composing',
      states: {
        composing: { description: 'Send FLIP from the chart.', on: { SENT: 'done' } },
        done,
      },
    },
    guarding: {
      description: 'Guards.',
      entry: 'setStage',
      on: { BACK: 'sending', NEXT: 'delaying' },
      initial: 'pairing',
      states: {
        pairing: { description: 'Find a pair.', on: { PAIRED: 'reading' } },
        reading: {
          description: 'Open the guard’s source.',
          on: { READ_GUARD: 'naming', NAMED: 'pairing' },
        },
        naming: { description: 'Give a name.', on: { NAMED: 'done' } },
        done,
      },
    },
    delaying: {
      description: 'Delays.',
      entry: 'setStage',
      on: { BACK: 'guarding', NEXT: 'invoking' },
      initial: 'pausing',
      states: {
        pausing: { description: 'Pause the clock.', on: { PAUSED: 'missing' } },
        missing: {
          description: 'Turn two unlike tiles.',
          on: { MISSED: 'stepping', RESUMED: 'pausing', PAIRED: 'clearing' },
        },
        clearing: {
          description: 'They were twins, and have to be named first.',
          on: { DELAY_ENDED: 'missing', RESUMED: 'pausing' },
        },
        stepping: {
          description: 'Step past the delay.',
          on: { DELAY_ENDED: 'done', TURNED: 'missing' },
        },
        done,
      },
    },
    invoking: {
      description: 'Invoked children.',
      entry: 'setStage',
      on: { BACK: 'delaying', NEXT: 'stopping' },
      initial: 'asking',
      states: {
        asking: { description: 'Ask for a new game.', on: { LOADING: 'holding' } },
        holding: {
          description: 'The lobby’s child is held, until the learner says how it ends.',
          exit: 'endLoad',
          on: { END_LOAD: 'done' },
        },
        done,
      },
    },
    stopping: {
      description: 'Breakpoints.',
      entry: 'setStage',
      on: { BACK: 'invoking', NEXT: 'rewinding' },
      initial: 'setting',
      states: {
        setting: { description: 'Set a breakpoint.', on: { SET_BREAKPOINT: 'playing' } },
        playing: {
          description: 'Play into it.',
          on: { HIT_BREAKPOINT: 'done', CLEARED_BREAKPOINT: 'setting' },
        },
        done,
      },
    },
    rewinding: {
      description: 'The past.',
      entry: 'setStage',
      on: { BACK: 'stopping', NEXT: 'testing' },
      initial: 'leaving',
      states: {
        leaving: { description: 'Go back.', on: { REWOUND: 'returning' } },
        returning: { description: 'Return to the present.', on: { RETURNED: 'done' } },
        done,
      },
    },
    testing: {
      description: 'A model test.',
      entry: 'setStage',
      exit: 'forgetTest',
      on: { BACK: 'rewinding', NEXT: 'finished' },
      initial: 'ready',
      states: {
        ready: { description: 'Run it on the chart as it is.', on: { RUN_TEST: 'running' } },
        running: {
          description: 'Every path is checked against the model.',
          invoke: {
            id: 'test',
            src: 'modelTest',
            input: ({ context }) => context.broken,
            onDone: { target: 'reporting', actions: { type: 'keepResult', params: outputOf } },
          },
        },
        reporting: {
          description: 'Break a guard, and it runs again.',
          on: { BREAK: { target: 'running', actions: 'breakGuard' } },
        },
      },
    },
    finished: { description: 'Where to go from here.', entry: 'setStage', on: { BACK: 'testing' } },
  },
});
