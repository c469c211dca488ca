/* The lists' chart, dressed as a game. The path says how loading, reading, storing and deleting end. */
import { loneGame } from '../../../machines/inspector';
import { draftOfList, EMPTY_DRAFT, listsMachine } from '../../../machines/wheel';

export const KITE = { category: 'THING', answer: 'A KITE' };
export const TOYS = { id: 'toys', name: 'Toys', order: 'shuffled', puzzles: [KITE] };
export const PASTE = { text: 'A kite,Thing' };
const CHANGED = {
  ...EMPTY_DRAFT,
  rows: [{ line: 1, text: 'A kite', category: 'Thing' }],
  isChanged: true,
};

const events = [
  { type: 'READ', source: PASTE },
  { type: 'READ', source: { ...PASTE, typedFor: 'saving' } },
  { type: 'OPEN', draft: EMPTY_DRAFT },
  { type: 'OPEN', draft: draftOfList(TOYS) },
  { type: 'EDIT', draft: CHANGED },
  { type: 'CHOOSE', listId: null },
  { type: 'DELETE', listId: TOYS.id },
  { type: 'xstate.done.actor.load', output: [TOYS] },
  { type: 'xstate.done.actor.read', output: { draft: CHANGED, problem: null } },
  { type: 'xstate.done.actor.store', output: 'a new id' },
];

/** `paste` is one that opened the dialog. */
export const listsGame = (paste = undefined) =>
  loneGame({ machine: listsMachine, input: paste, events });
