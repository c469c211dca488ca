import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { messageOf } from '../../kit';
import type { Scenario } from '../content/scenario';
import { dab, wouldErase } from './brushes';
import type { Brush } from './brushes';
import { applyChange } from './changes';
import type { Change } from './changes';
import { scenarioOf } from './drawing';
import type { Drawing } from './drawing';
import { hexesCutBy } from './ground';
import { historyOf, recorded, redone, undone } from './history';
import type { History } from './history';
import { problemsOf } from './problems';
import { hasUnsavedWork } from './stored-draft';
import type { MapDraft } from './stored-draft';

export const EDITOR_TABS = ['Land', 'Items', 'Map', 'Fog', 'Rules', 'Test'] as const;
export type EditorTab = (typeof EDITOR_TABS)[number];

export interface EditorContext extends Omit<MapDraft, 'drawing'> {
  readonly history: History<Drawing>;
  readonly brush: Brush;
  readonly tab: EditorTab;
  /** Whether the stroke in hand takes marks away. */
  readonly isErasing: boolean;
  /** For the next random land, or deal. */
  readonly seed: number;
  /** What the user is being asked about. */
  readonly nextDraft: MapDraft | null;
  readonly nextGrid: string | null;
  /** Why the map could not be saved. */
  readonly cause: string | null;
}

export type EditorEvent =
  | { type: 'TAKE_BRUSH'; brush: Brush }
  | { type: 'SHOW_TAB'; tab: EditorTab }
  | { type: 'PRESS' | 'DRAG'; at: number }
  | { type: 'CHANGE'; change: Change }
  | { type: 'RESIZE'; grid: string }
  | { type: 'START_FROM'; draft: MapDraft }
  | { type: 'RELEASE' | 'UNDO' | 'REDO' | 'NEW' | 'CONFIRM' | 'CANCEL' }
  | { type: 'SAVE' | 'PLAY' | 'SHARE' | 'EXPORT' };

export const draftIn = ({ history, original, storedAs }: EditorContext): MapDraft => ({
  drawing: history.present,
  original,
  storedAs,
});

const mapIn = ({ history }: EditorContext): Scenario => scenarioOf(history.present);

export function opened({
  drawing,
  original,
  storedAs,
}: MapDraft): Pick<EditorContext, 'history' | 'original' | 'storedAs'> {
  return { history: historyOf(drawing), original, storedAs };
}

function afterChange({ history, seed }: EditorContext, change: Change): Partial<EditorContext> {
  const typing = change.set === 'name' ? 'name' : null;
  const drawing = applyChange(history.present, change, seed);
  return { history: recorded(history, drawing, typing), seed: seed + 1 };
}

/** The browser provides the storage and the download. */
export const editorSetup = setup({
  types: {
    context: {} as EditorContext,
    input: {} as { seed: number },
    events: {} as EditorEvent,
  },
  actors: {
    findDraft: fromPromise<MapDraft | null>(() => Promise.resolve(null)),
    /** Gives the id under which the map is stored. */
    saveMap: fromPromise<string, MapDraft>(() => Promise.reject(new Error('there is no storage'))),
  },
  guards: {
    isFound: (_, draft: MapDraft | null) => draft !== null,
    canUndo: ({ context }) => context.history.past.length > 0,
    canRedo: ({ context }) => context.history.future.length > 0,
    isPlayable: ({ context }) => problemsOf(context.history.present).length === 0,
    hasUnsavedWork: ({ context }) => hasUnsavedWork(draftIn(context)),
    cutsOffHexes({ context, event }) {
      assertEvent(event, 'RESIZE');
      return hexesCutBy(context.history.present, event.grid) > 0;
    },
  },
  actions: {
    resumeDraft: assign((_, draft: MapDraft | null) => (draft ? opened(draft) : {})),
    takeBrush: assign(({ event }) => {
      assertEvent(event, 'TAKE_BRUSH');
      return { brush: event.brush };
    }),
    showTab: assign(({ event }) => {
      assertEvent(event, 'SHOW_TAB');
      return { tab: event.tab };
    }),
    beginStroke: assign(({ context: { history, brush }, event }) => {
      assertEvent(event, 'PRESS');
      return {
        history: { ...history, group: null },
        isErasing: wouldErase(history.present, brush, event.at),
      };
    }),
    paint: assign(({ context: { history, brush, isErasing, seed }, event }) => {
      assertEvent(event, ['PRESS', 'DRAG']);
      const drawing = dab(history.present, { brush, at: event.at, isErasing, seed });
      return { history: recorded(history, drawing, 'stroke'), seed: seed + 1 };
    }),
    makeChange: assign(({ context, event }) => {
      assertEvent(event, 'CHANGE');
      return afterChange(context, event.change);
    }),
    undo: assign(({ context }) => ({ history: undone(context.history) })),
    redo: assign(({ context }) => ({ history: redone(context.history) })),
    proposeGrid: assign(({ event }) => {
      assertEvent(event, 'RESIZE');
      return { nextGrid: event.grid };
    }),
    resize: assign(({ context }) =>
      context.nextGrid ? afterChange(context, { set: 'grid', to: context.nextGrid }) : {},
    ),
    proposeDraft: assign(({ event }) => {
      assertEvent(event, 'START_FROM');
      return { nextDraft: event.draft };
    }),
    startAfresh: assign(({ context }) => (context.nextDraft ? opened(context.nextDraft) : {})),
    forgetProposals: assign({ nextDraft: null, nextGrid: null }),
    noteSaved: assign(({ context }, storedAs: string) => ({ storedAs, original: mapIn(context) })),
    keepCause: assign((_, error: unknown) => ({ cause: messageOf(error) })),
    forgetCause: assign({ cause: null }),
    downloadMap: () => undefined,
  },
});
