import Crosshair from 'lucide-solid/icons/crosshair';
import { createEffect, createMemo, Index, on, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Charts } from '../../../machines/chart';
import { statePaths } from '../../../machines/kit';
import type { ActorSnapshot } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import styles from './Actors.module.css';

export interface ActorsProps {
  readonly charts: Charts;
  readonly snapshot: ActorSnapshot;
  readonly shownChart: string;
  /** The id of the actor whose chart is shown, if it is running. */
  readonly shownActor?: string;
  readonly isFollowing: boolean;
  readonly onPick: (chart: string, actor?: string) => void;
  readonly onFollow: () => void;
  /** What stands beside the tree. */
  readonly children?: JSX.Element;
}

/** A machine in the tree. One that is not running stays in it, so that its chart can still be seen. */
interface Branch {
  readonly chart: string;
  readonly actor?: ActorSnapshot;
  /** Its chart's id, or its own where others run the same chart beside it. */
  readonly label: string;
  readonly branches: readonly Branch[];
  /** The names of its running children that are not machines. */
  readonly others: readonly string[];
}

function branchOf(
  charts: Charts,
  chart: string,
  actor: ActorSnapshot | undefined,
  above: readonly string[],
): Branch {
  const invocations = Object.values(charts[chart]?.states ?? {}).flatMap(({ invokes }) => invokes);
  const children = actor?.children ?? [];
  const invoked = invocations
    .flatMap((each) => each.chart ?? [])
    .filter((id) => !above.includes(id));
  const ids = new Set([...invoked, ...children.flatMap((child) => child.chart ?? [])]);
  const branches = [...ids].flatMap((id) => {
    const running = children.filter((child) => child.chart === id);
    return (running.length > 0 ? running : [undefined]).map((child) => ({
      ...branchOf(charts, id, child, [...above, chart]),
      label: child && running.length > 1 ? child.id : id,
    }));
  });
  const others = children
    .filter((child) => child.chart === null)
    .map((child) => invocations.find(({ id }) => id === child.id)?.source ?? child.id);
  return { chart, actor, label: chart, branches, others };
}

export function Actors(props: ActorsProps): JSX.Element {
  let strip: HTMLUListElement | undefined;
  const root = createMemo(() =>
    branchOf(props.charts, props.snapshot.chart ?? '', props.snapshot, []),
  );

  /** The one that was picked if it is running, and otherwise the innermost that is. */
  function showRunning(): void {
    const running = [...(strip?.querySelectorAll<HTMLElement>('[data-running]') ?? [])];
    const chip = running.find(({ ariaPressed }) => ariaPressed === 'true') ?? running.at(-1);
    if (strip && chip) {
      const [room, box] = [strip.getBoundingClientRect(), chip.getBoundingClientRect()];
      strip.scrollLeft += Math.min(
        box.left - room.left - 4,
        Math.max(0, box.right - room.right + 4),
      );
    }
  }
  let frame = 0;
  function showSoon(): void {
    // Measuring in the middle of an update would lay the whole page out twice.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(showRunning);
  }
  createEffect(on([root, () => props.shownChart, () => props.shownActor], showSoon));
  const observer = new ResizeObserver(showRunning);
  onCleanup(() => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  });

  function item(branch: () => Branch): JSX.Element {
    return (
      <li>
        <button
          type="button"
          class={styles.actor}
          aria-pressed={
            props.shownChart === branch().chart && props.shownActor === branch().actor?.id
          }
          data-running={branch().actor ? '' : undefined}
          onClick={() => props.onPick(branch().chart, branch().actor?.id)}
        >
          <b>{branch().label}</b>{' '}
          <span>
            {branch().actor ? statePaths(branch().actor?.value).join(', ') : 'not running'}
          </span>
        </button>
        <Show when={branch().branches.length + branch().others.length > 0}>
          <ul>
            <Index each={branch().branches}>{item}</Index>
            <Index each={branch().others}>{(name) => <li class={styles.other}>{name()}</li>}</Index>
          </ul>
        </Show>
      </li>
    );
  }

  return (
    <div class={styles.actors}>
      <ul ref={(element) => observer.observe((strip = element))} aria-label="Actors">
        {item(root)}
      </ul>
      {props.children}
      <Button
        look="quiet"
        icon={Crosshair}
        aria-label="Show the innermost running machine"
        title="Show the innermost running machine"
        aria-pressed={props.isFollowing}
        onClick={() =>
          props.isFollowing ? props.onPick(props.shownChart, props.shownActor) : props.onFollow()
        }
      />
    </div>
  );
}
