import Crosshair from 'lucide-solid/icons/crosshair';
import { createMemo, For, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { actorsIn, statePaths } from '../../machines/kit';
import type { Chart } from '../../machines/chart';
import type { Charts } from '../../machines/inspector';
import type { ActorSnapshot } from '../../machines/kit';
import { Button } from '../ui/Button';
import styles from './Actors.module.css';

export interface ActorsProps {
  readonly charts: Charts;
  readonly snapshot: ActorSnapshot;
  readonly shownChart: string;
  readonly isFollowing: boolean;
  readonly onPick: (chart: string) => void;
  readonly onFollow: () => void;
  /** What stands beside the tree. */
  readonly children?: JSX.Element;
}

const invocationsIn = (chart: Chart | undefined): Chart['root']['invokes'] =>
  Object.values(chart?.states ?? {}).flatMap(({ invokes }) => invokes);

/** The tree of machines. One that is not running stays in it, so that its chart can still be seen. */
export function Actors(props: ActorsProps): JSX.Element {
  function branch(chart: string, above: readonly string[]): JSX.Element {
    const actor = createMemo(() => actorsIn(props.snapshot).find((each) => each.chart === chart));
    const invocations = (): Chart['root']['invokes'] => invocationsIn(props.charts[chart]);
    const machines = (): string[] =>
      [...new Set(invocations().flatMap((each) => each.chart ?? []))].filter(
        (id) => !above.includes(id),
      );
    const others = (): string[] =>
      (actor()?.children ?? [])
        .filter((child) => child.chart === null)
        .map((child) => invocations().find(({ id }) => id === child.id)?.source ?? child.id);
    return (
      <li>
        <button
          type="button"
          class={styles.actor}
          aria-pressed={props.shownChart === chart}
          data-running={actor() ? '' : undefined}
          onClick={() => props.onPick(chart)}
        >
          <b>{chart}</b>{' '}
          <span>{actor() ? statePaths(actor()?.value).join(', ') : 'not running'}</span>
        </button>
        <Show when={machines().length + others().length > 0}>
          <ul>
            <For each={machines()}>{(id) => branch(id, [...above, chart])}</For>
            <Index each={others()}>{(name) => <li class={styles.other}>{name()}</li>}</Index>
          </ul>
        </Show>
      </li>
    );
  }

  const root = createMemo(() => props.snapshot.chart);
  return (
    <div class={styles.actors}>
      <ul aria-label="Actors">
        <Show when={root()} keyed>
          {(chart) => branch(chart, [])}
        </Show>
      </ul>
      {props.children}
      <Button
        look="quiet"
        icon={Crosshair}
        aria-label="Show the innermost running machine"
        title="Show the innermost running machine"
        aria-pressed={props.isFollowing}
        onClick={() => (props.isFollowing ? props.onPick(props.shownChart) : props.onFollow())}
      />
    </div>
  );
}
