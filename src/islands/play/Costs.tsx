import Sailboat from 'lucide-solid/icons/sailboat';
import ScrollText from 'lucide-solid/icons/scroll-text';
import { createMemo, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { cardsText, COSTS, piecesLeft, spread } from '../../../machines/islands';
import type { Colour } from '../../../machines/islands';
import { Button } from '../../ui/Button';
import { PieceIcon, ResourceIcon } from '../art';
import type { Scene } from '../board/scene';
import { Panel } from '../Panel';
import styles from './Costs.module.css';
import type { Ware } from './wares';

export interface CostsProps {
  readonly wares: readonly Ware[];
  readonly board: Pick<Scene, 'buildings' | 'links'>;
  readonly colour: Colour;
  readonly chosen: Ware | undefined;
  readonly hinted?: Ware;
  readonly whyNot: (ware: Ware) => string | undefined;
  /** Called for every press, since `whyNot` may be a frame old. */
  readonly onChoose: (ware: Ware) => void;
}

const NAMES: Record<Ware, string> = {
  road: 'Road',
  ship: 'Ship',
  settlement: 'Settlement',
  city: 'City',
  development: 'Buy card',
  moveShip: 'Move ship',
};

export function Costs(props: CostsProps): JSX.Element {
  const colour = createMemo(() => props.colour);

  function iconOf(ware: Ware): JSX.Element {
    if (ware === 'development') {
      return <ScrollText aria-hidden="true" stroke-width={1.5} />;
    }
    return ware === 'moveShip' ? (
      <Sailboat aria-hidden="true" stroke-width={1.5} />
    ) : (
      <PieceIcon kind={ware} colour={colour()} />
    );
  }

  return (
    <Panel title="Build" material="wood" class={styles.panel}>
      <div class={styles.wares}>
        <For each={props.wares}>
          {(ware) => (
            <Button
              class={styles.ware}
              aria-pressed={ware === 'development' ? undefined : props.chosen === ware}
              data-hinted={props.hinted === ware}
              whyNot={props.whyNot(ware)}
              onRefused={() => props.onChoose(ware)}
              onClick={() => props.onChoose(ware)}
            >
              <span class={styles.name}>
                {iconOf(ware)}
                {NAMES[ware]}
              </span>
              <Show when={ware !== 'moveShip' && COSTS[ware]} fallback={<small>once a turn</small>}>
                {(cost) => (
                  <span class={styles.cost} role="img" aria-label={`costs ${cardsText(cost())}`}>
                    <For each={spread(cost())}>
                      {(resource) => <ResourceIcon resource={resource} />}
                    </For>
                  </span>
                )}
              </Show>
              <Show when={ware !== 'moveShip' && ware !== 'development' && ware}>
                {(kind) => (
                  <small class={styles.left}>
                    {piecesLeft(props.board, colour(), kind())} left
                  </small>
                )}
              </Show>
            </Button>
          )}
        </For>
      </div>
    </Panel>
  );
}
