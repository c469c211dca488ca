import { createEffect, createMemo, createSignal, createUniqueId, For, on } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Chart } from '../../../machines/chart';
import { ChartTools } from './ChartTools';
import styles from './ChartView.module.css';
import { addBreakpointMarks, idOf, light, lightsOn, PART, partsIn, wordsFor } from './lighting';
import type { Lights } from './lighting';
import lighting from './lighting.module.css';
import { detailOf, liveliestOf, stopBeside, stopsOf, titleOf } from './stops';
import type { Stop } from './stops';
import { createViewpoint } from './viewpoint';

const HINT = 'Arrows move · Enter breakpoint · F folds · O opens · + − 0 zoom · Shift+arrows pan';

export interface Drawing {
  readonly chart: Chart;
  readonly folded: ReadonlySet<string>;
  readonly svg: string;
}

interface ChartDrawingProps {
  readonly drawing: Drawing;
  readonly lights: Lights;
  readonly onPick: (id: string) => void;
  readonly onOpenChart: (chartId: string) => void;
  readonly onFold: (stateId: string) => void;
}

/** A finished drawing, with its lights and its cursor. A screen reader gets it as a list. */
export function ChartDrawing(props: ChartDrawingProps): JSX.Element {
  const name = createUniqueId();
  const [cursorId, setCursorId] = createSignal<string>();
  const chart = createMemo(() => props.drawing.chart);
  const svg = createMemo(() => props.drawing.svg);

  const canvas = document.createElement('div');
  canvas.className = lighting.canvas ?? '';
  canvas.setAttribute('aria-hidden', 'true');
  const parts = createMemo(() => {
    canvas.innerHTML = svg();
    // It would be a tooltip over every part of the chart.
    canvas.querySelector('title')?.remove();
    addBreakpointMarks(canvas);
    return partsIn(canvas);
  });
  const groupsOf = (stop?: Stop): readonly Element[] => parts().get(stop?.id ?? '') ?? [];
  const lights = createMemo(() => lightsOn(chart(), props.drawing.folded, parts(), props.lights));
  const stops = createMemo(() => stopsOf(chart(), parts()));
  const liveliest = createMemo(() => liveliestOf(chart(), stops(), lights()));
  const cursor = createMemo(
    () => stops().find(({ id }) => id === cursorId()) ?? liveliest()[0] ?? stops()[0],
  );
  const taken = (): Stop[] => stops().filter(({ id }) => lights().taken.has(id));
  const view = createViewpoint(canvas, () => [...liveliest(), ...taken()].flatMap(groupsOf));

  createEffect(on(chart, view.follow, { defer: true }));
  createEffect(() => light(parts(), lights()));
  createEffect(() => {
    canvas.querySelectorAll('[data-cursor]').forEach((part) => part.removeAttribute('data-cursor'));
    groupsOf(cursor()).forEach((part) => part.setAttribute('data-cursor', ''));
  });

  function moveTo(stop: Stop | undefined): void {
    setCursorId(stop?.id);
    view.visit(groupsOf(stop));
  }

  /** On a state with no children, this folds the parent around it. */
  function fold({ state }: Stop): void {
    const id = state.children.length > 0 ? state.id : state.parent;
    if (id !== null && id !== chart().root.id) {
      setCursorId(id);
      props.onFold(id);
    }
  }

  function open({ state }: Stop): void {
    const invoked = state.invokes.find((invocation) => invocation.chart !== null)?.chart;
    if (invoked) {
      props.onOpenChart(invoked);
    }
  }

  function commandsAt(stop: Stop): Record<string, () => void> {
    const isState = ({ transition }: Stop): boolean => !transition;
    return {
      ArrowRight: () => moveTo(stopBeside(stops(), stop, 'after')),
      ArrowLeft: () => moveTo(stopBeside(stops(), stop, 'before')),
      ArrowDown: () => moveTo(stopBeside(stops(), stop, 'after', isState)),
      ArrowUp: () => moveTo(stopBeside(stops(), stop, 'before', isState)),
      Home: () => moveTo(stops()[0]),
      End: () => moveTo(stops().at(-1)),
      Enter: () => props.onPick(stop.id),
      ' ': () => props.onPick(stop.id),
      f: () => fold(stop),
      o: () => open(stop),
      '+': view.zoomIn,
      '=': view.zoomIn,
      '-': view.zoomOut,
      '0': view.fit,
    };
  }

  function press(event: KeyboardEvent): void {
    const stop = cursor();
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command =
      (event.shiftKey ? view.pans[key] : undefined) ?? (stop && commandsAt(stop)[key]);
    if (command && !event.ctrlKey && !event.metaKey && !event.altKey) {
      // The game beside the chart has keys of its own.
      event.stopPropagation();
      event.preventDefault();
      command();
    }
  }

  function click({ target }: { target: EventTarget | null }): void {
    const nearest = (selector: string): Element | null =>
      target instanceof Element ? target.closest(selector) : null;
    const folding = nearest('[data-chart-fold]')?.getAttribute('data-chart-fold');
    const invoked = nearest('[data-chart-invokes]')?.getAttribute('data-chart-invokes');
    const part = nearest(PART);
    if (folding) {
      props.onFold(folding);
    } else if (invoked) {
      props.onOpenChart(invoked);
    } else if (part && idOf(part) !== chart().root.id) {
      setCursorId(idOf(part));
      props.onPick(idOf(part));
    }
  }

  function labelFor(stop: Stop): string {
    const words = wordsFor(stop.id, !stop.transition, lights());
    const fold = props.drawing.folded.has(stop.id) ? ['folded'] : [];
    return `${[titleOf(chart(), stop), ...words, ...fold].join(', ')}. ${detailOf(stop)}`;
  }

  return (
    <>
      <div
        ref={view.attach}
        class={styles.frame}
        data-coverage={props.lights.covered ? 'on' : undefined}
        role="listbox"
        tabindex="0"
        aria-label={`Chart of ${chart().id}`}
        aria-describedby={`${name}-hint`}
        aria-activedescendant={`${name}-${stops().findIndex((stop) => stop === cursor())}`}
        on:keydown={press}
        onClick={click}
      >
        {canvas}
        <For each={stops()}>
          {(stop, place) => (
            <div
              id={`${name}-${place()}`}
              class="visually-hidden"
              role="option"
              aria-selected={stop === cursor()}
              onClick={() => props.onPick(stop.id)}
            >
              {labelFor(stop)}
            </div>
          )}
        </For>
      </div>
      <div class={styles.foot}>
        <p class={styles.hint}>
          <span class={styles.forPointer}>Click a state or an arrow for a breakpoint.</span>
          <span class={styles.forKeys} id={`${name}-hint`}>
            {HINT}
          </span>
        </p>
        <ChartTools
          isFollowing={view.isFollowing()}
          onZoomIn={view.zoomIn}
          onZoomOut={view.zoomOut}
          onFit={view.fit}
          onToggleFollow={view.toggleFollow}
        />
      </div>
    </>
  );
}
