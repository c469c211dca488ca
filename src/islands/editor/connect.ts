import { createEffect, createMemo, on } from 'solid-js';
import type { Accessor } from 'solid-js';
import { fromPromise } from 'xstate';
import type { StateValueFrom } from 'xstate';
import {
  draftIn,
  editorMachine,
  hasUnsavedWork,
  problemsOf,
  scenarioOf,
} from '../../../machines/islands';
import type {
  Brush,
  Change,
  Drawing,
  EditorContext,
  EditorEvent,
  MapDraft,
  MapProblem,
  Scenario,
} from '../../../machines/islands';
import { MAX_SEED } from '../../../machines/kit';
import { useFlow } from '../../app/hosting/flows';
import { download } from '../../ui/download';
import { replaceScenario } from '../content/own-scenarios';
import { createDraftStore } from './drafts';
import type { OtherDraft } from './drafts';

export interface Editor {
  readonly state: Accessor<StateValueFrom<typeof editorMachine>>;
  readonly context: Accessor<EditorContext>;
  readonly drawing: Accessor<Drawing>;
  readonly brush: Accessor<Brush>;
  readonly map: Accessor<Scenario>;
  readonly problems: Accessor<readonly MapProblem[]>;
  readonly isSaved: Accessor<boolean>;
  readonly otherDrafts: () => readonly OtherDraft[];
  readonly send: (event: EditorEvent) => void;
  readonly change: (change: Change) => void;
}

function saveMap({ drawing, original, storedAs }: MapDraft): Promise<string> {
  return replaceScenario(storedAs, original, scenarioOf(drawing));
}

/** Runs the editor's chart, and keeps its draft on the device. */
export function createEditor(): Editor {
  const store = createDraftStore();
  const { snapshot, send } = useFlow(
    editorMachine.provide({
      actors: {
        findDraft: fromPromise(store.find),
        saveMap: fromPromise(({ input }) => saveMap(input)),
      },
      actions: { downloadMap: () => download(`${map().id}.json`, JSON.stringify(map(), null, 2)) },
    }),
    { input: { seed: Math.floor((Math.random() * MAX_SEED) / 2) } },
  );
  const context = (): EditorContext => snapshot().context;
  const state = createMemo(() => snapshot().value);
  const drawing = createMemo(() => context().history.present);
  const map = createMemo(() => scenarioOf(drawing()));
  const draft = createMemo(() => draftIn(context()), undefined, {
    equals: (one, other) => one.drawing === other.drawing && one.original === other.original,
  });
  const brush = createMemo(() => context().brush);
  const problems = createMemo(() => problemsOf(drawing()));
  const isSaved = createMemo(() => context().storedAs !== null && !hasUnsavedWork(draft()));

  // A draft that has only been found is not written back, which would fork it in a second tab.
  createEffect(
    on([draft, state], ([now], before) => {
      if (before && before[0] !== now && before[1] !== 'opening') {
        store.keep(now);
      }
    }),
  );

  return {
    state,
    context,
    drawing,
    map,
    send,
    brush,
    problems,
    isSaved,
    otherDrafts: store.others,
    change: (change) => send({ type: 'CHANGE', change }),
  };
}
