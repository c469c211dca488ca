import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { DEVELOPMENTS, RESOURCES } from '../../../../machines/islands';
import type { Development, Player, Resource } from '../../../../machines/islands';
import { ResourceIcon, TERRAIN_COLOURS } from '../../art';
import { DevelopmentCard } from './DevelopmentCard';
import { Panel } from './Panel';
import styles from './Hand.module.css';

export interface HandProps {
  /** Null while nobody's hand may be shown. */
  readonly player: Player | null;
  readonly hasShips: boolean;
  readonly whyNot: (card: Development) => string | undefined;
  readonly isHinted?: (card: Development) => boolean;
  readonly onPlay: (card: Development) => void;
  /** A press on a resource card begins a trade with it. */
  readonly onTrade: (resource: Resource) => void;
  readonly onRefused: (reason: string) => void;
}

export function Hand(props: HandProps): JSX.Element {
  const held = (card: Development): number =>
    props.player?.developments.filter((other) => other === card).length ?? 0;
  return (
    <Panel title="Your hand" material="wood" class={styles.panel}>
      <Show when={props.player} fallback={<p class={styles.hidden}>Every hand is face down.</p>}>
        {(player) => (
          <div class={styles.cards} data-pile="hand">
            <For each={RESOURCES}>
              {(resource) => (
                <button
                  type="button"
                  class={styles.card}
                  style={{ '--paint': TERRAIN_COLOURS[resource] }}
                  aria-label={`${player().hand[resource]} ${resource}`}
                  title={`Trade ${resource}`}
                  onClick={() => props.onTrade(resource)}
                  data-count={player().hand[resource]}
                >
                  <ResourceIcon resource={resource} />
                  <b>{player().hand[resource]}</b>
                </button>
              )}
            </For>
          </div>
        )}
      </Show>
      <div class={styles.developments}>
        <For each={DEVELOPMENTS.filter(held)}>
          {(card) => (
            <DevelopmentCard
              card={card}
              count={held(card)}
              hasShips={props.hasShips}
              isHinted={props.isHinted?.(card)}
              whyNot={props.whyNot(card)}
              onRefused={props.onRefused}
              onPlay={() => props.onPlay(card)}
            />
          )}
        </For>
      </div>
    </Panel>
  );
}
