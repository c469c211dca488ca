import type { Example } from '../kit';
import { EMPTY_DRAFT } from './content/list-draft';
import { answerMachine } from './flows/answer.machine';
import { flickMachine } from './flows/flick.machine';
import { listEditorMachine } from './flows/list-editor.machine';
import { listsMachine } from './flows/lists.machine';
import { titleMachine } from './flows/title.machine';
import { wheelGame } from './game';
import { sampleSetup, sampleShow } from './sample';

const paste = { text: 'A kite,Thing' };
const draft = {
  ...EMPTY_DRAFT,
  rows: [{ line: 1, text: 'A kite', category: 'Thing' }],
  isChanged: true,
};

export const example: Example = {
  sample: { game: wheelGame, setups: [sampleSetup, sampleShow] },
  others: [
    {
      machine: titleMachine,
      events: [
        { type: 'PASTE', paste },
        { type: 'START', repeatsPuzzles: true },
        { type: 'START', repeatsPuzzles: false },
      ],
    },
    {
      machine: listsMachine,
      events: [
        { type: 'READ', source: paste },
        { type: 'READ', source: { ...paste, typedFor: 'saving' } },
        { type: 'OPEN', draft: EMPTY_DRAFT },
        { type: 'EDIT', draft },
        { type: 'CHOOSE', listId: null },
        { type: 'DELETE', listId: 'example' },
        { type: 'xstate.done.actor.load', output: [] },
        { type: 'xstate.done.actor.read', output: { draft, problem: null } },
      ],
    },
    {
      machine: listEditorMachine,
      events: [
        { type: 'SELECT', index: 1 },
        { type: 'REMOVE', rowsLeft: 1 },
        { type: 'REMOVE', rowsLeft: 0 },
      ],
    },
    {
      machine: flickMachine,
      events: [
        { type: 'GRAB', pointerId: 1 },
        { type: 'RELEASE', pointerId: 1, speed: 400 },
      ],
    },
    {
      machine: answerMachine,
      events: [
        { type: 'SUBMIT', fits: false },
        { type: 'SUBMIT', fits: true },
      ],
    },
  ],
};
