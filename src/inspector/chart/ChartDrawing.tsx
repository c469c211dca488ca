import { createEffect, createMemo, createSignal, createUniqueId, For } from 'solid-js';
import type { JSX } from 'solid-js';
import { createCanvas } from './canvas';
import { ChartTools } from './ChartTools';
import styles from './ChartView.module.css';
import type { Drawing } from './drawing';
import { idOf, PART, wordsFor } from './lighting';
import type { Lights } from './lighting';
import type { Picking } from './picking';
import { detailOf, liveliestOf, stopBeside, stopsOf, titleOf } from './stops';
import type { Stop } from './stops';
import { createViewpoint } from './viewpoint';

const HINT = 'Arrows move · Enter sends · S source · B breakpoint · F folds · O opens · + − 0 zoom';
const WATCHING_HINT = 'Arrows move · S source · F folds · O opens · + − 0 zoom';

interface ChartDrawingProps {
  readonly drawing: Drawing;
  readonly lights: Lights;
  readonly picking: Picking;
  readonly onFold: (stateId: string) => void;
  readonly onFocus?: () => void;
}

/** A finished drawing, with its lights and its cursor. A screen reader gets it as a list. */
export function ChartDrawing(props: ChartDrawingProps): JSX.Element {
  const name = createUniqueId();
  const [cursorId, setCursorId] = createSignal<string>();
  const isWatching = (): boolean => !props.picking.toggleBreakpoint;
  const chart = createMemo(() => props.drawing.chart);
  const {
    element: canvas,
    parts,
    lights,
  } = createCanvas(
    () => props.drawing,
    () => props.lights,
  );
  const groupsOf = (stop?: Stop): readonly Element[] => parts().get(stop?.id ?? '') ?? [];
  const stops = createMemo(() => stopsOf(chart(), parts()));
  const liveliest = createMemo(() => liveliestOf(chart(), stops(), lights()));
  const cursor = createMemo(
    () => stops().find(({ id }) => id === cursorId()) ?? liveliest()[0] ?? stops()[0],
  );
  const taken = (): Stop[] => stops().filter(({ id }) => lights().taken.has(id));
  const chartId = createMemo(() => chart().id);
  const view = createViewpoint(
    canvas,
    () => chartId(),
    () => [...liveliest(), ...taken()].flatMap(groupsOf),
  );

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
      props.picking.openChart(invoked);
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
      Enter: () => props.picking.press(stop.id),
      ' ': () => props.picking.press(stop.id),
      s: () => props.picking.choose(stop.id),
      b: () => props.picking.toggleBreakpoint?.(stop.id),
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
    const words = nearest('.chart-guard, .chart-actions, .chart-state > .chart-detail');
    const id = part && idOf(part);
    if (folding) {
      props.onFold(folding);
    } else if (invoked) {
      props.picking.openChart(invoked);
    } else if (id && id !== chart().root.id) {
      setCursorId(id);
      if (nearest('.breakpoint-mark')) {
        props.picking.toggleBreakpoint?.(id);
      } else if (words || nearest('.chart-line, .chart-head')) {
        props.picking.choose(id, words?.textContent ?? undefined);
      } else {
        props.picking.press(id);
      }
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
        data-watching={isWatching() ? '' : undefined}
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
              onClick={() => props.picking.press(stop.id)}
            >
              {labelFor(stop)}
            </div>
          )}
        </For>
      </div>
      <div class={styles.foot}>
        <p class={styles.hint}>
          <span class={styles.forPointer}>
            {isWatching()
              ? 'Click anything for its source.'
              : 'Click an event to send it, or anything else for its source.'}
          </span>
          <span class={styles.forKeys} id={`${name}-hint`}>
            {isWatching() ? WATCHING_HINT : HINT}
          </span>
        </p>
        <ChartTools
          isFollowing={view.isFollowing()}
          onZoomIn={view.zoomIn}
          onZoomOut={view.zoomOut}
          onFit={view.fit}
          onToggleFollow={view.toggleFollow}
          onFocus={props.onFocus}
        />
      </div>
    </>
  );
}
