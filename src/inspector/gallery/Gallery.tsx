import Workflow from 'lucide-solid/icons/workflow';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { counted } from '../../../machines/kit';
import type { Chart } from '../../../machines/chart';
import styles from './Gallery.module.css';
import { chartsUnder, ideasIn } from './groups';
import type { ChartGroup } from './groups';

export interface GalleryProps {
  readonly groups: readonly ChartGroup[];
  /** What the address asked for, if no machine has that id. */
  readonly unknownId?: string;
}

function Machines(props: { readonly group: ChartGroup; readonly parent?: Chart }): JSX.Element {
  const charts = (): Chart[] => chartsUnder(props.group, props.parent);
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
              <Machines group={props.group} parent={chart} />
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
          These are the very machines that run the games. Pick one, click an event to send it, and
          watch the arrow light up as it changes state. If statecharts are new to you,{' '}
          <a href="#/learn">take the lesson</a> first.
        </p>
        <Show when={props.unknownId}>
          <p class={styles.unknown} role="alert">
            There is no machine called “{props.unknownId}”. Pick one of these.
          </p>
        </Show>
      </div>
      <div class={styles.groups}>
        <For each={props.groups}>
          {(group) => (
            <section class={styles.group} style={{ '--group': group.accent }}>
              <Show when={group.cover} fallback={<Workflow aria-hidden="true" />}>
                <img src={group.cover} alt="" />
              </Show>
              <h3>{group.title}</h3>
              <Machines group={group} />
            </section>
          )}
        </For>
      </div>
    </div>
  );
}
