import { createSignal, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { byId, colourOf, geometryOf, spread } from '../../../machines/islands';
import type { Cards, GameEvent, Point, Resource } from '../../../machines/islands';
import { ResourceIcon, TERRAIN_COLOURS } from '../art';
import { keyOf } from '../board/scene';
import type { Scene } from '../board/scene';
import styles from './Flights.module.css';

/** A card on its way between two elements, given as selectors. Without a resource it is face down. */
interface Trip {
  readonly resource?: Resource;
  readonly from: string;
  readonly to: string;
}

const BANK = '[data-pile="bank"]';

function tripsOf(event: GameEvent, scene: Scene, seat: number | null): Trip[] {
  const pileOf = (owner: number): string => `[data-pile="${owner === seat ? 'hand' : owner}"]`;
  const own = pileOf(event.seat);
  const passed = (cards: Cards, from: string, to: string): Trip[] =>
    spread(cards).map((resource) => ({ resource, from, to }));

  function sourceOf(resource: Resource): string {
    const isSettled = (hex: number): boolean =>
      byId(geometryOf(scene.grid).hexes, hex).corners.some(
        (corner) => scene.buildings[corner]?.colour === colourOf(event.seat),
      );
    const id =
      scene.glowing.find((hex) => scene.tiles[hex]?.terrain === resource && isSettled(hex)) ??
      scene.lifting[0];
    return id === undefined ? BANK : `[id$="${keyOf({ site: 'hex', id })}"]`;
  }

  switch (event.type) {
    case 'received':
      return spread(event.cards).map((resource) => ({
        resource,
        from: sourceOf(resource),
        to: own,
      }));
    case 'discarded':
      return [{ resource: event.resource, from: own, to: BANK }];
    case 'bought':
      return [{ from: BANK, to: own }];
    case 'stole':
      return [{ resource: event.secret, from: pileOf(event.from), to: own }];
    case 'monopolised':
      return event.taken.flatMap((count, owner) =>
        Array.from({ length: count }, () => ({
          resource: event.resource,
          from: pileOf(owner),
          to: own,
        })),
      );
    case 'traded':
    case 'tradedWithBank': {
      const other = event.type === 'traded' ? pileOf(event.partner) : BANK;
      return [...passed(event.give, own, other), ...passed(event.take, other, own)];
    }
    default:
      return [];
  }
}

export interface FlightsProps {
  readonly scene: Scene;
  /** Whose hand is on the screen. */
  readonly seat: number | null;
  /** Subscribes to the game's events, as the viewer may know them. */
  readonly listen: (listener: (event: GameEvent) => void) => void;
}

/** Cards that travel to their owners, over its parent. They only decorate: the counts have changed already. */
export function Flights(props: FlightsProps): JSX.Element {
  let sky: HTMLDivElement | undefined;
  const [flights, setFlights] = createSignal<{ resource?: Resource; style: JSX.CSSProperties }[]>(
    [],
  );

  function centreOf(selector: string): Point {
    const frame = sky?.getBoundingClientRect() ?? new DOMRect();
    const found = sky?.parentElement?.querySelector(selector)?.getBoundingClientRect();
    // A phone keeps the bank out of sight.
    const box = found?.width ? found : frame;
    return { x: box.x + box.width / 2 - frame.x, y: box.y + box.height / 2 - frame.y };
  }

  function launch(event: GameEvent): void {
    const launched = tripsOf(event, props.scene, props.seat).map(
      ({ resource, from, to }, order) => {
        const [start, end] = [centreOf(from), centreOf(to)];
        const style = {
          '--from': `${start.x}px ${start.y}px`,
          '--to': `${end.x}px ${end.y}px`,
          '--order': order,
          '--paint': resource && TERRAIN_COLOURS[resource],
        };
        return { resource, style };
      },
    );
    setFlights((flying) => [...flying, ...launched]);
  }
  // A hidden page would never land its cards.
  // eslint-disable-next-line solid/reactivity -- this is an event's handler
  props.listen((event) => document.hidden || launch(event));

  return (
    <div ref={(element) => (sky = element)} class={styles.sky} aria-hidden="true">
      <For each={flights()}>
        {(flight) => (
          <span
            class={styles.card}
            style={flight.style}
            onAnimationEnd={() =>
              setFlights((flying) => flying.filter((other) => other !== flight))
            }
          >
            <Show when={flight.resource}>
              {(resource) => <ResourceIcon resource={resource()} />}
            </Show>
          </span>
        )}
      </For>
    </div>
  );
}
