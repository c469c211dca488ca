import { createMemo, createResource, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { Chart } from '../../../machines/chart';
import { prefer, preferences } from '../preferences';
import { drawingOf, holdWorker } from './layouts';
import type { ReadyMade } from './layouts';

export interface Drawing {
  readonly chart: Chart;
  readonly folded: ReadonlySet<string>;
  readonly svg: string;
}

export interface DrawingSource {
  /** The last drawing stays until the next is ready, and with it the keyboard's focus. */
  readonly latest: Accessor<Drawing | undefined>;
  readonly isBusy: Accessor<boolean>;
  readonly error: Accessor<unknown>;
  retry(): void;
  toggleFold(stateId: string): void;
}

/** Draws a chart as it was last folded on this device. */
export function createDrawing(chart: Accessor<Chart>, readyMade?: ReadyMade): DrawingSource {
  onCleanup(holdWorker());
  const folds = createMemo(
    () => (preferences().folds[chart().id] ?? []).filter((id) => id in chart().states),
    [],
    { equals: (one, other) => one.join() === other.join() },
  );
  const [drawing, { refetch }] = createResource(
    () => ({ chart: chart(), folded: new Set(folds()) }),
    async (asked): Promise<Drawing> => ({
      ...asked,
      svg: await drawingOf(asked.chart, asked.folded, readyMade),
    }),
  );
  return {
    latest: () => (drawing.error ? undefined : drawing.latest),
    isBusy: () => drawing.loading,
    error: () => drawing.error,
    retry: () => void refetch(),
    toggleFold(id) {
      const others = folds().filter((other) => other !== id);
      prefer('folds', chart().id, others.length < folds().length ? others : [...others, id]);
    },
  };
}
