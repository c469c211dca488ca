import { expect } from 'vitest';
import { flowModel } from '../harness/flow-model';
import { connectionGame, invitingGame, NAME_WANTED, OWN_SERVER, PASSING_TROUBLE } from './boards';

function afterCut({ code }) {
  if (PASSING_TROUBLE.includes(code)) {
    return 'waiting to try again';
  }
  return NAME_WANTED.includes(code) ? 'typing a name' : 'reading why not';
}

const tables = flowModel(
  connectionGame,
  { doing: 'knocking', context: { newcomer: null, refusal: null, failures: 0 } },
  ({ name, isScreen, refusal = { code: 'unreachable' } }, { doing, context }) => {
    const knocking = { doing: 'knocking' };
    const cutOff = {
      doing: afterCut(refusal),
      context: { ...context, refusal, failures: context.failures + 1 },
    };
    return {
      // The name is given again with each try, until the room has answered.
      JOIN: { ...knocking, context: { ...context, newcomer: { name, isScreen }, refusal: null } },
      HEARD: { doing: 'playing', context: { newcomer: null, refusal: null, failures: 0 } },
      CUT: cutOff,
      RETRY: knocking,
      wait: doing === 'waiting to try again' ? knocking : cutOff,
    };
  },
  {
    naming: ['typing a name', ['JOIN']],
    'online.joining': ['knocking', ['HEARD', 'CUT']],
    'online.connected': ['playing', ['HEARD', 'CUT']],
    waiting: ['waiting to try again', ['RETRY']],
    refused: ['reading why not', ['RETRY']],
  },
  { differBy: ({ context }) => [context.refusal, context.newcomer !== null] },
);

const BACK_OFFS = [250, 500, 1000, 2000];

function expectedWait({ doing, context }) {
  if (doing === 'waiting to try again') {
    return BACK_OFFS[context.failures - 1] ?? 3000;
  }
  return ['knocking', 'playing'].includes(doing) ? 12_500 : null;
}

const connection = {
  ...tables,
  playOuts: [
    ...tables.playOuts,
    { name: 'a server that stays silent', setup: null, choose: () => undefined, mostSteps: 16 },
  ],
  always(seen) {
    const { pause } = seen.snapshot;
    tables.always(seen);
    expect(pause && pause.dueAt - pause.startedAt).toBe(expectedWait(seen.expected));
  },
};

const inviting = flowModel(
  invitingGame,
  { doing: 'waiting for a server', context: { server: OWN_SERVER, name: '', problem: null } },
  ({ server, name, error, output }, { context }) => {
    const now = (doing, changes = {}) => ({
      doing,
      context: { ...context, problem: null, ...changes },
    });
    return {
      'done find': now('typing a name'),
      'error find': now('typing an address', { problem: error }),
      USE_SERVER: now('waiting for a server', { server }),
      OPEN: now('waiting for the room', { name }),
      'error open': now('typing a name', { problem: error }),
      'done open': {
        ...now('going in'),
        cues: [{ type: 'enterRoom', server: context.server, name: context.name, code: output }],
      },
    };
  },
  {
    looking: ['waiting for a server', ['done find', 'error find']],
    needingServer: ['typing an address', ['USE_SERVER']],
    naming: ['typing a name', ['OPEN']],
    opening: ['waiting for the room', ['done open', 'error open']],
    opened: ['going in', []],
  },
);

export default [connection, inviting];
