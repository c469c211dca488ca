import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf } from '../harness/side-chart';
import { listsGame, PASTE } from './lists-chart';

const BLANK = { id: null, rows: [], isChanged: false };
const OPENED = {
  doing: 'loading',
  lists: [],
  draft: BLANK,
  source: null,
  listId: null,
  cause: null,
};
const BACK_TO_LISTS = { doing: 'loading', draft: BLANK, cause: null };

function after(was, step) {
  const isDeletion = was.doing === 'asking to delete';
  const changes = {
    'done load': { doing: 'browsing', lists: step.output },
    'error load': { doing: 'browsing', cause: step.error },
    CHOOSE: { doing: 'playing', listId: step.listId, cause: null },
    DELETE: { doing: 'asking to delete', listId: step.listId, cause: null },
    'done delete': { doing: 'loading' },
    'error delete': { doing: 'browsing', cause: step.error },
    OPEN: { doing: 'editing', draft: step.draft, cause: null },
    EDIT: { draft: step.draft, cause: null },
    READ: { doing: 'reading', source: step.source, cause: null },
    'done read': {
      doing: was.source?.typedFor === 'saving' ? 'saving' : 'editing',
      source: null,
      draft: step.output?.draft,
    },
    // A failure leaves the draft as it was, so that nothing is lost.
    'error read': { doing: 'editing', source: null, cause: step.error },
    SAVE: { doing: 'saving', cause: null },
    'done store': { doing: 'playing', listId: step.output },
    'error store': { doing: 'editing', cause: step.error },
    BACK: was.draft.isChanged ? { doing: 'asking to discard' } : BACK_TO_LISTS,
    CONFIRM: isDeletion ? { doing: 'deleting' } : BACK_TO_LISTS,
    CANCEL: { doing: isDeletion ? 'browsing' : 'editing' },
  };
  return { ...was, ...changes[kindOf(step)] };
}

const means =
  (doing, kinds) =>
  ({ expected, legalMoves }) => {
    expect(doing).toBe(expected.doing);
    expectToTake(legalMoves, kinds);
  };

const WHILE_BROWSING = ['READ', 'OPEN', 'CHOOSE'];

const listsModel = (name, source) =>
  defineModel({
    name: 'lists',
    game: listsGame(source),
    searches: [
      {
        name,
        setup: null,
        differBy: ({ context }) => [context.draft, context.problem, context.source],
      },
    ],
    account: {
      open: () => (source ? { ...OPENED, doing: 'reading', source } : OPENED),
      update: ({ expected, step }) => after(expected, step),
    },
    always({ snapshot, expected: { lists, draft, source, listId, cause } }) {
      const problem = cause && { causes: [cause] };
      expect(snapshot.context).toMatchObject({ lists, draft, source, listId, problem });
    },
    states: {
      'wheel-lists.browsing.loading': means('loading', [
        ...WHILE_BROWSING,
        'done load',
        'error load',
      ]),
      'wheel-lists.browsing.ready': means('browsing', [...WHILE_BROWSING, 'DELETE']),
      'wheel-lists.browsing.confirming': means('asking to delete', [
        ...WHILE_BROWSING,
        'CONFIRM',
        'CANCEL',
      ]),
      'wheel-lists.browsing.deleting': means('deleting', [
        ...WHILE_BROWSING,
        'done delete',
        'error delete',
      ]),
      'wheel-lists.editing.ready'(seen) {
        const saving = seen.expected.draft.rows.length > 0 ? ['SAVE'] : [];
        means('editing', ['READ', 'EDIT', 'BACK', ...saving])(seen);
      },
      'wheel-lists.editing.reading': means('reading', ['done read', 'error read']),
      'wheel-lists.editing.confirming': means('asking to discard', ['CONFIRM', 'CANCEL']),
      'wheel-lists.editing.saving': means('saving', ['done store', 'error store']),
      'wheel-lists.chosen': means('playing', []),
    },
  });

export default [listsModel('the saved lists'), listsModel('a paste on the title screen', PASTE)];
