import { matchMachine } from '../kit';
import type { Example } from '../kit';
import { answersMachine } from './answers.machine';
import { backupMachine } from './backup.machine';
import { dialogMachine } from './dialog.machine';
import { handoverMachine } from './handover.machine';
import { createLobbyMachine } from './lobby.machine';
import { noticeMachine } from './notice.machine';
import { playbackMachine } from './playback.machine';
import { recordsMachine } from './records.machine';
import { sendingMachine } from './sending.machine';
import { watchingMachine } from './watching.machine';

export const example: Example = {
  others: [
    {
      machine: matchMachine,
      events: [
        { type: 'REWIND', entry: 3 },
        ...[true, false].map((isHeld) => ({ type: 'HOLD', isHeld })),
      ],
    },
    {
      machine: createLobbyMachine({ load: () => Promise.resolve(null), deal: () => undefined }),
      input: { choice: 'medium', hasMatch: true },
      events: [
        { type: 'NEW_GAME', choice: 'hard' },
        { type: 'OPEN', record: 'A sample record' },
      ],
    },
    {
      machine: handoverMachine,
      events: [
        { type: 'GAME_CHANGED', awaited: 0, turn: 0 },
        { type: 'GAME_CHANGED', awaited: 1, turn: 0 },
        { type: 'GAME_CHANGED', awaited: null, turn: 0 },
        { type: 'GAME_CHANGED', awaited: null, turn: 2 },
      ],
    },
    {
      machine: sendingMachine,
      events: [
        { type: 'SEND', moves: [{ type: 'ROLL' }] },
        { type: 'xstate.done.actor.send' },
        { type: 'xstate.done.actor.send', output: 'Waiting for Blue to move.' },
      ],
    },
    { machine: noticeMachine, events: [{ type: 'SHOW', text: 'Roll the dice first.' }] },
    { machine: dialogMachine, events: [{ type: 'OPEN', name: 'Settings' }] },
    { machine: answersMachine },
    {
      machine: recordsMachine,
      events: [
        { type: 'READ', source: 'record.json', purpose: 'ask' },
        { type: 'DELETE', key: 'save.sample' },
      ],
    },
    {
      machine: backupMachine,
      events: [
        { type: 'RESTORE', file: 'statecade.backup' },
        { type: 'xstate.done.actor.read', output: [] },
        { type: 'xstate.done.actor.read', output: ['The list “Spelling”'] },
        ...['both', 'device', 'backup'].map((keeping) => ({ type: 'KEEP', keeping })),
        { type: 'xstate.done.actor.merge', output: { added: 3, replaced: 0 } },
      ],
    },
    {
      machine: watchingMachine,
      events: [
        { type: 'WATCH', record: 'A sample record', cameFrom: null },
        { type: 'WATCH', record: 'A sample record', cameFrom: '#/' },
        { type: 'REVIEW', record: 'A sample record', cameFrom: null },
      ],
    },
    {
      machine: playbackMachine,
      input: { holds: [2000, 2000, 2000, 2000] },
      events: [
        { type: 'SEEK', frame: 1 },
        { type: 'SET_SPEED', speed: 2 },
      ],
    },
  ],
};
