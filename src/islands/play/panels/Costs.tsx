import Sailboat from 'lucide-solid/icons/sailboat';
import ScrollText from 'lucide-solid/icons/scroll-text';
import { createMemo, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { cardsText, COSTS, piecesLeft, spread } from '../../../../machines/islands';
import type { Colour } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { PieceIcon, ResourceIcon } from '../../art';
import type { Scene } from '../../board/scene';
import { Panel } from './Panel';
import styles from './Costs.module.css';
import type { CostCard } from '../cost-cards';

export interface CostsProps {
  readonly cards: readonly CostCard[];
  readonly board: Pick<Scene, 'buildings' | 'links'>;
  readonly colour: Colour;
  readonly chosen: CostCard | undefined;
  readonly hinted?: CostCard;
  readonly whyNot: (card: CostCard) => string | undefined;
  readonly onChoose: (card: CostCard) => void;
  readonly onRefused: (reason: string) => void;
}

const NAMES: Record<CostCard, string> = {
  road: 'Road',
  ship: 'Ship',
  settlement: 'Settlement',
  city: 'City',
  development: 'Buy card',
  moveShip: 'Move ship',
};

export function Costs(props: CostsProps): JSX.Element {
  const colour = createMemo(() => props.colour);

  function iconOf(card: CostCard): JSX.Element {
    if (card === 'development') {
      return <ScrollText aria-hidden="true" stroke-width={1.5} />;
    }
    return card === 'moveShip' ? (
      <Sailboat aria-hidden="true" stroke-width={1.5} />
    ) : (
      <PieceIcon kind={card} colour={colour()} />
    );
  }

  return (
    <Panel title="Build" material="wood" class={styles.panel}>
      <div class={styles.cards}>
        <For each={props.cards}>
          {(card) => (
            <Button
              class={styles.card}
              aria-pressed={card === 'development' ? undefined : props.chosen === card}
              data-hinted={props.hinted === card}
              whyNot={props.whyNot(card)}
              onRefused={props.onRefused}
              onClick={() => props.onChoose(card)}
            >
              <span class={styles.name}>
                {iconOf(card)}
                <span>{NAMES[card]}</span>
              </span>
              <Show when={card !== 'moveShip' && COSTS[card]} fallback={<small>once a turn</small>}>
                {(cost) => (
                  <span class={styles.cost} role="img" aria-label={`costs ${cardsText(cost())}`}>
                    <For each={spread(cost())}>
                      {(resource) => <ResourceIcon resource={resource} />}
                    </For>
                  </span>
                )}
              </Show>
              <Show when={card !== 'moveShip' && card !== 'development' && card}>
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
