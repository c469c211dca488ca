import Workflow from 'lucide-solid/icons/workflow';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { counted } from '../../../machines/kit';
import type { Chart } from '../../../machines/kit';
import styles from './Gallery.module.css';
import { chartsUnder, ideasIn } from './shelves';
import type { Shelf } from './shelves';

export interface GalleryProps {
  readonly shelves: readonly Shelf[];
  /** What the address asked for, if no machine has that id. */
  readonly unknownId?: string;
}

function Machines(props: { readonly shelf: Shelf; readonly parent?: Chart }): JSX.Element {
  const charts = (): Chart[] => chartsUnder(props.shelf, props.parent);
  return (
    <Show when={charts().length > 0}>
      <ul class={styles.machines}>
        <For each={charts()}>
          {(chart) => (
            <li>
              <div class={styles.machine}>
                <a href={`#/charts/${chart.id}`}>{chart.id}</a>
                <span class={styles.size}>
                  {counted(Object.keys(chart.states).length - 1, 'state')} ·{' '}
                  {counted(chart.transitions.length, 'transition')}
                </span>
                <p>{chart.root.description}</p>
                <p class={styles.ideas}>
                  <For each={ideasIn(chart)}>{(idea) => <span>{idea}</span>}</For>
                </p>
              </div>
              <Machines shelf={props.shelf} parent={chart} />
            </li>
          )}
        </For>
      </ul>
    </Show>
  );
}

/** Every machine, with each one under the machine that invokes it. */
export function Gallery(props: GalleryProps): JSX.Element {
  return (
    <div class={styles.gallery}>
      <div class={styles.welcome}>
        <h2>Drive a statechart</h2>
        <p>
          These are the very machines that run the games. Pick one, send it an event, and watch the
          arrow light up as it changes state. Then click a state to set a breakpoint, or step back
          and try another way.
        </p>
        <Show when={props.unknownId}>
          <p class={styles.unknown} role="alert">
            There is no machine called “{props.unknownId}”. Pick one of these.
          </p>
        </Show>
      </div>
      <div class={styles.shelves}>
        <For each={props.shelves}>
          {(shelf) => (
            <section class={styles.shelf} style={{ '--shelf': shelf.accent }}>
              <Show when={shelf.cover} fallback={<Workflow aria-hidden="true" />}>
                <img src={shelf.cover} alt="" />
              </Show>
              <h3>{shelf.title}</h3>
              <Machines shelf={shelf} />
            </section>
          )}
        </For>
      </div>
    </div>
  );
}
