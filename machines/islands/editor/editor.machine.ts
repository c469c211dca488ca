import { errorOf, outputOf } from '../../kit';
import { draftIn, editorSetup, opened } from './editor.setup';
import { draftFrom } from './stored-draft';

export const editorMachine = editorSetup.createMachine({
  id: 'islands-editor',
  description: 'Drawing a map, and then saving, playing, sharing or exporting it.',
  context: ({ input }) => ({
    ...opened(draftFrom()),
    brush: { kind: 'ground', paint: 'land' },
    tab: 'Land',
    isErasing: false,
    seed: input.seed,
    nextDraft: null,
    nextGrid: null,
    cause: null,
  }),
  initial: 'opening',
  states: {
    opening: {
      description: 'The draft from the last visit is looked for.',
      invoke: {
        id: 'find',
        src: 'findDraft',
        onDone: [
          {
            guard: { type: 'isFound', params: outputOf },
            target: 'ready',
            actions: { type: 'resumeDraft', params: outputOf },
          },
          { target: 'choosingStart' },
        ],
        onError: 'choosingStart',
      },
    },
    choosingStart: {
      description: 'A map begins from a blank sea, or from any scenario.',
      entry: 'forgetProposals',
      on: {
        START_FROM: [
          { guard: 'hasUnsavedWork', target: 'confirmingStart', actions: 'proposeDraft' },
          { target: 'ready', actions: ['proposeDraft', 'startAfresh'] },
        ],
        CANCEL: 'ready',
      },
    },
    confirmingStart: {
      description: 'Beginning again would lose what has not been saved, so the user is asked.',
      on: { CONFIRM: { target: 'ready', actions: 'startAfresh' }, CANCEL: 'choosingStart' },
    },
    ready: {
      description: 'A brush is in hand, and every field can be changed.',
      entry: 'forgetProposals',
      on: {
        TAKE_BRUSH: { actions: 'takeBrush' },
        SHOW_TAB: { actions: 'showTab' },
        PRESS: { target: 'painting', actions: ['beginStroke', 'paint'] },
        CHANGE: { actions: 'makeChange' },
        RESIZE: [
          { guard: 'cutsOffHexes', target: 'confirmingCut', actions: 'proposeGrid' },
          { actions: ['proposeGrid', 'resize', 'forgetProposals'] },
        ],
        UNDO: { guard: 'canUndo', actions: 'undo' },
        REDO: { guard: 'canRedo', actions: 'redo' },
        NEW: 'choosingStart',
        SAVE: { guard: 'isPlayable', target: 'saving' },
        PLAY: { guard: 'isPlayable', target: 'savingToPlay' },
        SHARE: { guard: 'isPlayable', target: 'sharing' },
        EXPORT: { guard: 'isPlayable', actions: 'downloadMap' },
      },
    },
    painting: {
      description: 'The brush is down, and marks all that it crosses. One Undo takes that back.',
      on: { DRAG: { actions: 'paint' }, RELEASE: 'ready' },
    },
    confirmingCut: {
      description: 'A smaller board would cut off land or fog, so the user is asked.',
      on: { CONFIRM: { target: 'ready', actions: 'resize' }, CANCEL: 'ready' },
    },
    saving: {
      description: 'The map goes into the list of scenarios, in place of its earlier self.',
      invoke: {
        id: 'save',
        src: 'saveMap',
        input: ({ context }) => draftIn(context),
        onDone: { target: 'ready', actions: { type: 'noteSaved', params: outputOf } },
        onError: { target: 'notSaved', actions: { type: 'keepCause', params: errorOf } },
      },
    },
    savingToPlay: {
      description:
        'The map is saved first. A game needs no storage, so a failure does not stop it.',
      invoke: {
        id: 'saveFirst',
        src: 'saveMap',
        input: ({ context }) => draftIn(context),
        onDone: { target: 'seating', actions: { type: 'noteSaved', params: outputOf } },
        onError: 'seating',
      },
    },
    seating: {
      description: 'The New game dialog is open on this map. Starting a game closes the editor.',
      on: { CANCEL: 'ready' },
    },
    notSaved: {
      description: 'The browser would not store the map. It can still be had as a file.',
      exit: 'forgetCause',
      on: { EXPORT: { target: 'ready', actions: 'downloadMap' }, CANCEL: 'ready' },
    },
    sharing: {
      description: 'The map is on offer as a link, a QR code and a file.',
      on: { EXPORT: { actions: 'downloadMap' }, CANCEL: 'ready' },
    },
  },
});
