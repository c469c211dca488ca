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
  puzzles: [{ category: 'THING', answer: 'A KITE' }],
  isChanged: true,
};

export const example: Example = {
  sample: { game: wheelGame, setups: [sampleSetup, sampleShow] },
  others: [
    { machine: titleMachine, events: [{ type: 'PASTE', paste }] },
    {
      machine: listsMachine,
      events: [
        { type: 'READ', source: paste },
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
        { type: 'SELECT_PUZZLE', index: 1 },
        { type: 'SELECT_SKIPPED', index: 0 },
        { type: 'REMOVE', puzzlesLeft: 1 },
        { type: 'REMOVE', puzzlesLeft: 0 },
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
        { type: 'SUBMIT', blanks: 3 },
        { type: 'SUBMIT', blanks: 0 },
      ],
    },
  ],
};
